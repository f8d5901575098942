#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> maze(n);
    for (auto& row : maze) std::cin >> row;
    std::vector<std::vector<int>> cells(n, std::vector<int>(m));
    std::queue<std::pair<int, int>> queue;
    queue.push({0, 0});
    cells[0][0] = 1;
    for (; !queue.empty(); queue.pop()) {
        auto [r, c] = queue.front();
        for (auto [y, x] : {std::pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
            if (y < 0 || x < 0 || x >= m || y >= m) continue;
            if (maze[y][x] == '1' && !cells[y][x]) {
                cells[y][x] = cells[r][c] + 1;
                queue.push({y, x});
            }
        }
    }
    std::cout << cells[n - 1][m - 1];
}
