// `downhill` as a contestant would write it. The argument names the method.
#include "grid.h"

int unknown;
bool remembers;
vector<vector<int>> memo;

int routes(int r, int c) {
  if (r == rows - 1 && c == cols - 1) return 1;
  if (remembers && memo[r][c] != unknown) return memo[r][c];
  int total = 0;
  for (int d = 0; d < 4; d++) {
    int nr = r + DR[d], nc = c + DC[d];
    if (inside(nr, nc) && h[nr][nc] < h[r][c]) total += routes(nr, nc);
  }
  return memo[r][c] = total;
}

// The count at a dead end may wrap round, but never reaches the goal.
unsigned highest_first() {
  vector<vector<unsigned>> count(rows, vector<unsigned>(cols));
  vector<vector<char>> seen(rows, vector<char>(cols));
  priority_queue<tuple<int, int, int>> heap;
  count[0][0] = 1;
  heap.emplace(h[0][0], 0, 0);
  while (!heap.empty()) {
    auto [height, r, c] = heap.top();
    heap.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (!inside(nr, nc) || h[nr][nc] >= height) continue;
      if (!seen[nr][nc]) heap.emplace(h[nr][nc], nr, nc);
      seen[nr][nc] = true;
      count[nr][nc] += count[r][c];
    }
  }
  return count.back().back();
}

int main(int, char** args) {
  string method = args[1];
  read_grid();
  unknown = method == "memo-zero" ? 0 : -1;
  remembers = method != "plain-dfs";
  memo.assign(rows, vector<int>(cols, unknown));
  cout << (method == "height-order" ? highest_first() : routes(0, 0)) << '\n';
}
