// The baseline: each problem as a strong contestant writes it
// (one read of stdin, flat padded arrays or adjacency in one array, the best-known textbook method).
// usage: contest PROBLEM < input      Counts wrap at 2^64.
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <deque>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

static const uint64_t NONE = UINT64_MAX;
static const char *at, *stop;

static int number() {
  while (at < stop && *at < '0') at++;
  int value = 0;
  while (at < stop && *at >= '0') value = value * 10 + (*at++ - '0');
  return value;
}

static vector<int> padded_grid(int rows, int cols, int border) {
  vector<int> height((rows + 2) * (cols + 2), border);
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= cols; c++) height[r * (cols + 2) + c] = number();
  return height;
}

// Minimax Dijkstra on a binary heap, stopping at the goal.
static uint64_t ladder(int rows, int cols) {
  int width = cols + 2, goal = rows * width + cols;
  vector<int> height = padded_grid(rows, cols, -1), best(height.size(), INT32_MAX);
  priority_queue<uint64_t, vector<uint64_t>, greater<>> heap;
  best[width + 1] = 0;
  heap.push(width + 1);
  for (;;) {
    int cost = heap.top() >> 32, cell = uint32_t(heap.top());
    heap.pop();
    if (cell == goal) return cost;
    if (cost > best[cell]) continue;
    for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
      int through = max(cost, height[next] - height[cell]);
      if (height[next] < 0 || through >= best[next]) continue;
      best[next] = through;
      heap.push(uint64_t(through) << 32 | next);
    }
  }
}

// Union by size, with path halving.
struct Sets {
  vector<int> parent;
  explicit Sets(int items) : parent(items, -1) {}
  int find(int x) {
    while (parent[x] >= 0) {
      if (parent[parent[x]] >= 0) parent[x] = parent[parent[x]];
      x = parent[x];
    }
    return x;
  }
  bool join(int a, int b) {
    if ((a = find(a)) == (b = find(b))) return false;
    if (parent[a] > parent[b]) swap(a, b);
    parent[a] += parent[b];
    parent[b] = a;
    return true;
  }
};

// Union-find over 8-connected water, stopping when it joins left to right.
static uint64_t last_day(int rows, int cols) {
  int width = cols + 2, left = 0, right = 1;
  Sets sets((rows + 2) * width);
  vector<char> wet(sets.parent.size());
  for (int day = 0; day < rows * cols; day++) {
    int r = number(), c = number(), cell = r * width + c;
    wet[cell] = 1;
    for (int step : {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1})
      if (wet[cell + step]) sets.join(cell, cell + step);
    if (c == 1) sets.join(cell, left);
    if (c == cols) sets.join(cell, right);
    if (sets.find(left) == sets.find(right)) return day;
  }
  return rows * cols;
}

// Memoised depth-first search; needs a large stack (ulimit -s).
struct Downhill {
  int width, goal;
  vector<int> height;
  vector<uint64_t> ways;
  vector<char> known;
  uint64_t from(int cell) {
    if (cell == goal) return 1;
    if (known[cell]) return ways[cell];
    uint64_t total = 0;
    for (int next : {cell - width, cell - 1, cell + 1, cell + width})
      if (height[next] < height[cell]) total += from(next);
    known[cell] = 1;
    return ways[cell] = total;
  }
};

static uint64_t downhill(int rows, int cols) {
  Downhill search{cols + 2, rows * (cols + 2) + cols, padded_grid(rows, cols, INT32_MAX), {}, {}};
  search.ways.resize(search.height.size());
  search.known.resize(search.height.size());
  return search.from(cols + 3);
}

// Rows of digits with no spaces, inside a border.
static vector<char> padded_digits(int rows, int cols, char border) {
  vector<char> cells((rows + 2) * (cols + 2), border);
  for (int r = 1; r <= rows; r++) {
    while (*at < '0') at++;
    copy_n(at, cols, &cells[r * (cols + 2) + 1]);
    at += cols;
  }
  return cells;
}

// BFS on an array for a queue, a distance at a time, walling up each cell that it reaches.
static uint64_t maze(int rows, int cols) {
  int width = cols + 2, goal = rows * width + cols, head = 0, tail = 0;
  vector<char> cells = padded_digits(rows, cols, '1');
  int *queue = new int[rows * cols];
  cells[queue[tail++] = width + 1] = '1';
  for (int moves = 0; head < tail; moves++)
    for (int end = tail; head < end;) {
      int cell = queue[head++];
      if (cell == goal) return moves;
      for (int next : {cell - width, cell - 1, cell + 1, cell + width})
        if (cells[next] == '0') cells[queue[tail++] = next] = '1';
    }
  return NONE;
}

// The same BFS from every source at once.
static uint64_t spread(int rows, int cols) {
  int width = cols + 2, head = 0, tail = 0, waiting = 0, days = -1;
  vector<char> is_waiting((rows + 2) * width);
  int *queue = new int[rows * cols];
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= cols; c++) {
      int value = number();
      if (value == 0) is_waiting[r * width + c] = 1, waiting++;
      else if (at[-2] != '-') queue[tail++] = r * width + c;
    }
  for (; head < tail; days++)
    for (int end = tail; head < end;) {
      int cell = queue[head++];
      for (int next : {cell - width, cell - 1, cell + 1, cell + width})
        if (is_waiting[next]) is_waiting[queue[tail++] = next] = 0, waiting--;
    }
  return waiting ? NONE : max(days, 0);
}

// 0-1 BFS. The cost is on the cell, so the first visit is the best.
static uint64_t fewest_walls(int rows, int cols) {
  int width = cols + 2, goal = rows * width + cols;
  vector<char> cells = padded_digits(rows, cols, 0);
  deque<pair<int, int>> queue{{cells[width + 1] - '0', width + 1}};
  cells[width + 1] = 0;
  for (;;) {
    auto [walls, cell] = queue.front();
    queue.pop_front();
    if (cell == goal) return walls;
    for (int next : {cell - width, cell - 1, cell + 1, cell + width}) {
      if (cells[next] == '0') queue.push_front({walls, next});
      if (cells[next] == '1') queue.push_back({walls + 1, next});
      cells[next] = 0;
    }
  }
}

// Memoised depth-first search from every cell.
struct Climb {
  int width;
  vector<int> height, longest;
  int from(int cell) {
    if (longest[cell]) return longest[cell];
    int best = 0;
    for (int next : {cell - width, cell - 1, cell + 1, cell + width})
      if (height[next] > height[cell]) best = max(best, from(next));
    return longest[cell] = best + 1;
  }
};

static uint64_t longest_climb(int rows, int cols) {
  Climb search{cols + 2, padded_grid(rows, cols, -1), {}};
  search.longest.resize(search.height.size());
  int best = 0;
  for (int r = 1; r <= rows; r++)
    for (int c = 1; c <= cols; c++) best = max(best, search.from(r * (cols + 2) + c));
  return best;
}

// Priority flood on a binary heap, from the border inwards.
static uint64_t rainwater(int rows, int cols) {
  int width = cols + 2;
  vector<int> height = padded_grid(rows, cols, -1);
  priority_queue<uint64_t, vector<uint64_t>, greater<>> heap;
  uint64_t water = 0;
  auto reach = [&](int cell, int level) {
    if (height[cell] < 0) return;
    water += max(0, level - height[cell]);
    heap.push(uint64_t(max(level, height[cell])) << 32 | cell);
    height[cell] = -1;
  };
  for (int r = 1; r <= rows; r++) reach(r * width + 1, 0), reach(r * width + cols, 0);
  for (int c = 1; c <= cols; c++) reach(width + c, 0), reach(rows * width + c, 0);
  while (!heap.empty()) {
    int level = heap.top() >> 32, cell = uint32_t(heap.top());
    heap.pop();
    for (int next : {cell - width, cell - 1, cell + 1, cell + width}) reach(next, level);
  }
  return water;
}

struct Edge {
  int from, to, weight;
};

static vector<Edge> edge_list(int count) {
  vector<Edge> edges(count);
  for (Edge &edge : edges) edge = {number(), number(), number()};
  return edges;
}

// The edges that leave vertex v are exits[first[v]] up to exits[first[v + 1]], each as its end and its weight.
struct Adjacency {
  vector<int> first;
  vector<pair<int, int>> exits;
  Adjacency(int vertices, const vector<Edge> &edges, bool is_two_way)
      : first(vertices + 2), exits(edges.size() << is_two_way) {
    for (auto [from, to, weight] : edges) {
      first[from]++;
      if (is_two_way) first[to]++;
    }
    for (int v = 1; v <= vertices + 1; v++) first[v] += first[v - 1];
    for (auto [from, to, weight] : edges) {
      exits[--first[from]] = {to, weight};
      if (is_two_way) exits[--first[to]] = {from, weight};
    }
  }
};

// Dijkstra on a binary heap, from vertex 1. It prints every distance with one write.
static void distances(int vertices, int count) {
  Adjacency graph(vertices, edge_list(count), false);
  vector<uint64_t> dist(vertices + 1, NONE);
  using Entry = pair<uint64_t, int>;
  auto is_later = [](const Entry &a, const Entry &b) { return a.first > b.first; };
  priority_queue<Entry, vector<Entry>, decltype(is_later)> heap(is_later);
  heap.push({dist[1] = 0, 1});
  while (!heap.empty()) {
    auto [carried, from] = heap.top();
    heap.pop();
    if (carried > dist[from]) continue;
    for (int slot = graph.first[from]; slot < graph.first[from + 1]; slot++) {
      auto [to, weight] = graph.exits[slot];
      if (carried + weight < dist[to]) heap.push({dist[to] = carried + weight, to});
    }
  }
  char *text = new char[21 * size_t(vertices)], *end = text;
  for (int v = 1; v <= vertices; v++) {
    end = dist[v] == NONE ? copy_n("unreachable", 11, end) : to_chars(end, end + 20, dist[v]).ptr;
    *end++ = v < vertices ? ' ' : '\n';
  }
  fwrite(text, 1, end - text, stdout);
}

// Kruskal, stopping once the tree is whole.
static uint64_t kruskal(int vertices, vector<Edge> edges) {
  sort(edges.begin(), edges.end(), [](const Edge &a, const Edge &b) { return a.weight < b.weight; });
  Sets sets(vertices + 1);
  uint64_t total = 0;
  for (auto [from, to, weight] : edges) {
    if (vertices == 1) break;
    if (sets.join(from, to)) total += weight, vertices--;
  }
  return vertices == 1 ? total : NONE;
}

// Prim on a binary heap, which takes an edge only if it is the lightest yet to its end.
static uint64_t prim(int vertices, const Adjacency &graph) {
  vector<int> lightest(vertices + 1, INT32_MAX);
  priority_queue<uint64_t, vector<uint64_t>, greater<>> heap;
  uint64_t total = 0;
  heap.push(1);
  while (!heap.empty()) {
    int cost = heap.top() >> 32, from = uint32_t(heap.top());
    heap.pop();
    if (lightest[from] < 0) continue;
    lightest[from] = -1, total += cost;
    if (--vertices == 0) return total;
    for (int slot = graph.first[from]; slot < graph.first[from + 1]; slot++) {
      auto [to, weight] = graph.exits[slot];
      if (weight < lightest[to]) heap.push(uint64_t(lightest[to] = weight) << 32 | to);
    }
  }
  return NONE;
}

// Whichever is the quicker at this density.
static uint64_t spanning_tree(int vertices, int count) {
  if (count < 8 * vertices) return kruskal(vertices, edge_list(count));
  return prim(vertices, Adjacency(vertices, edge_list(count), true));
}

// Each pair is joined as it is read.
static uint64_t connect(int items, int pairs) {
  Sets sets(items + 1);
  while (pairs--) {
    int a = number(), b = number();
    items -= sets.join(a, b);
  }
  return items;
}

int main(int, char **argv) {
  struct stat file;
  fstat(0, &file);
  at = static_cast<char *>(mmap(nullptr, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0));
  stop = at + file.st_size;
  int rows = number(), cols = number();  // Or vertices and edges.
  if (string(argv[1]) == "distances") return distances(rows, cols), 0;
  map<string, uint64_t (*)(int, int)> solvers{
      {"ladder", ladder}, {"last-day", last_day},         {"downhill", downhill},           {"maze", maze},
      {"spread", spread}, {"fewest-walls", fewest_walls}, {"longest-climb", longest_climb}, {"rainwater", rainwater},
      {"connect", connect}, {"spanning-tree", spanning_tree}};
  uint64_t answer = solvers.at(argv[1])(rows, cols);
  if (answer == NONE) puts(string(argv[1]) == "spread" ? "never" : "unreachable");
  else printf("%llu\n", static_cast<unsigned long long>(answer));
}
