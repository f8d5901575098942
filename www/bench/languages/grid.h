// What the C++ programs share: the input, and the moves.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
int rows, cols;
vector<vector<int>> h;

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; }

void read_grid() {
  ios::sync_with_stdio(false);
  cin >> rows >> cols;
  h.assign(rows, vector<int>(cols));
  for (auto& row : h)
    for (int& height : row) cin >> height;
}
