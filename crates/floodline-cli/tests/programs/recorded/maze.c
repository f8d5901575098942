#include <stdio.h>
#define MAX 1001

char maze[MAX][MAX];
int dist[MAX][MAX], queue[MAX * MAX][2];
const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

int main(void) {
    int rows, cols, front = 0, back = 1;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) scanf("%s", maze[r]);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < MAX; c++) dist[r][c] = -1;
    dist[0][0] = 1;
    while (front < back) {
        int r = queue[front][0], c = queue[front++][1];
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
            if (maze[y][x] == '0' || dist[y][x] != -1) continue;
            dist[y][x] = dist[r][c] + 1;
            queue[back][0] = y, queue[back++][1] = x;
        }
    }
    printf("%d\n", dist[rows - 1][cols - 1]);
}
