// `islands` as a contestant would write it. The argument names the method.
#include "grid.h"

vector<int> parent;

int climb(int u) {
  while (parent[u] != u) u = parent[u];
  return u;
}

int find(int u) { return parent[u] == u ? u : parent[u] = find(parent[u]); }

int by_sets(bool is_balanced) {
  vector<int> size(rows * cols, 1);
  parent.resize(rows * cols);
  iota(parent.begin(), parent.end(), 0);
  auto root = [&](int u) { return is_balanced ? find(u) : climb(u); };
  int count = 0;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++) {
      if (!h[r][c]) continue;
      count++;
      for (int d : {0, 3}) {
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc) || !h[nr][nc]) continue;
        int a = root(r * cols + c), b = root(nr * cols + nc);
        if (a == b) continue;
        if (is_balanced && size[a] < size[b]) swap(a, b);
        parent[b] = a;
        size[a] += size[b];
        count--;
      }
    }
  return count;
}

int by_search() {
  int count = 0;
  queue<pair<int, int>> waiting;
  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++) {
      if (!h[row][col]) continue;
      count++;
      h[row][col] = 0;
      for (waiting.emplace(row, col); !waiting.empty(); waiting.pop()) {
        auto [r, c] = waiting.front();
        for (int d = 0; d < 4; d++) {
          int nr = r + DR[d], nc = c + DC[d];
          if (!inside(nr, nc) || !h[nr][nc]) continue;
          h[nr][nc] = 0;
          waiting.emplace(nr, nc);
        }
      }
    }
  return count;
}

int main(int, char** args) {
  string method = args[1];
  read_grid();
  cout << (method == "bfs" ? by_search() : by_sets(method == "union-find")) << '\n';
}
