// `ladder` as a contestant would write it. The argument names the method.
#include "grid.h"

int dijkstra() {
  vector<vector<int>> best(rows, vector<int>(cols, 2e9));
  priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> heap;
  heap.emplace(best[0][0] = 0, 0, 0);
  while (true) {
    auto [ladder, r, c] = heap.top();
    heap.pop();
    if (ladder > best[r][c]) continue;
    if (r == rows - 1 && c == cols - 1) return ladder;
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (!inside(nr, nc)) continue;
      int offer = max(ladder, h[nr][nc] - h[r][c]);
      if (offer < best[nr][nc]) heap.emplace(best[nr][nc] = offer, nr, nc);
    }
  }
}

bool works(int ladder) {
  vector<vector<char>> seen(rows, vector<char>(cols));
  queue<pair<int, int>> waiting;
  seen[0][0] = true;
  for (waiting.emplace(0, 0); !waiting.empty(); waiting.pop()) {
    auto [r, c] = waiting.front();
    if (r == rows - 1 && c == cols - 1) return true;
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (inside(nr, nc) && !seen[nr][nc] && h[nr][nc] - h[r][c] <= ladder) {
        seen[nr][nc] = true;
        waiting.emplace(nr, nc);
      }
    }
  }
  return false;
}

int bisect() {
  int lo = 0, hi = 0;
  for (auto& row : h) hi = max(hi, *max_element(row.begin(), row.end()));
  while (lo < hi) {
    int guess = (lo + hi) / 2;
    if (works(guess)) hi = guess;
    else lo = guess + 1;
  }
  return lo;
}

int main(int, char** args) {
  read_grid();
  cout << (string(args[1]) == "dijkstra" ? dijkstra() : bisect()) << '\n';
}
