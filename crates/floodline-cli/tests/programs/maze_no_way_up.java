import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken()), m = Integer.parseInt(sizes.nextToken());
        char[][] maze = new char[n][];
        for (int r = 0; r < n; r++) maze[r] = in.readLine().toCharArray();
        int[][] dist = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        dist[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int k = 0; k < 4; k++) {
                int r = at[0] + dr[k], c = at[1] + dc[k];
                if (r < at[0] || c < 0 || r >= n || c >= m) continue;
                if (maze[r][c] == '0' || dist[r][c] > 0) continue;
                dist[r][c] = dist[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        System.out.println(dist[n - 1][m - 1]);
    }
}
