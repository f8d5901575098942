// Each `show` prints what a table really holds, and the record must hold the same on that line.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <tuple>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define all(v) (v).begin(), (v).end()
using namespace std;

struct Edge {
    int to, cost;
};
struct Forest {
    vector<int> up;
    int sets = 3;
    Forest() : up(3) { iota(all(up), 0); }
    void join(int a, int b) { up[a] = b, --sets; }
};

// Operators are not rewritten, so nothing that these read is reported.
struct Printer {
    template <class T> auto operator<(const T& it) -> decltype(void(it + 1), void(it * 1)) { cout << boolalpha << it << ' '; }
    template <class T> auto operator<(const T& all) -> decltype(void(begin(all))) { for (const auto& it : all) *this < it; }
    template <class T> void operator<(queue<T> q) { for (; q.size(); q.pop()) *this < q.front(); }
    template <class A, class B> void operator<(const pair<A, B>& it) { *this < it.first, *this < it.second; }
    template <class K, class V> void operator<(const map<K, V>& all) { for (const auto& it : all) *this < it.second; }
    void operator<(const tuple<int, int, int>& it) { cout << get<0>(it) << ' ' << get<1>(it) << ' ' << get<2>(it) << ' '; }
    void operator<(const Edge& it) { cout << it.to << ' ' << it.cost << ' '; }
    void operator<(const string& it) { for (char letter : it) cout << letter << ' '; }
} printer;
#define show(table) printer < table, cout << '\n'

int grid[2][3];
char rows[2][3];
vector<Edge> near[3];
int memo[4];

void mark(vector<vector<int>>& table, int list[], int (*plain)[3], int& one) {
    table[1][0] = 7;
    list[1] = 8;
    plain[0][2] = 9;
    one = 5;
}

void spoil(vector<int> copy) { copy[0] = -1; }

int fibonacci(int n) {
    int& known = memo[n];
    if (known) return known;
    return known = n < 2 ? 1 : fibonacci(n - 1) + fibonacci(n - 2);
}

bool by_cost(Edge a, Edge b) { return a.cost < b.cost; }

int main() {
    int n;
    cin >> n;
    rep(i, n) rep(j, 3) scanf("%d", &grid[i][j]);
    show(grid);
    rep(i, n) rep(j, 3) cin >> rows[i][j];
    show(rows);
    vector<string> words(n);
    for (auto& word : words) cin >> word;
    words[1][0] = 'x';
    show(words);
    memset(grid, -1, sizeof grid);
    fill(grid[1], grid[1] + 2, 4);
    show(grid);
    vector<vector<int>> table(n, vector<int>(2));
    for (auto& row : table)
        for (int& cell : row) cin >> cell;
    show(table);
    vector<int> list{3, 1, 2};
    mark(table, memo, grid, list[2]);
    show(table);
    show(memo);
    show(grid);
    spoil(list);
    show(list);
    swap(list[0], list[1]), list.insert(list.begin() + 1, 6);
    show(list);
    sort(all(list));
    list.erase(list.begin() + 2);
    list.back() += 10;
    *list.begin() = 0;
    show(list);
    int* inner = &grid[1][0];
    inner[1] = 11;
    *inner = 12;
    show(grid);
    table.push_back(list), table.emplace_back(2, 3);
    swap(table[0], table[3]);
    table[2].pop_back();
    show(table);
    table.assign(2, vector<int>(1, 5));
    table[1][0]++;
    show(table);
    memset(memo, 0, sizeof memo);
    fibonacci(3);
    show(memo);
    near[1].push_back({2, 9}), near[1].push_back({0, 4});
    sort(all(near[1]), by_cost);
    near[1][1].cost = 8;
    show(near);
    queue<tuple<int, int, int>> waiting;
    rep(i, 3) waiting.emplace(i, i + 1, --list[0]);
    waiting.pop();
    show(waiting);
    deque<pair<int, int>> ends;
    ends.push_back({1, 2}), ends.push_front({3, 4}), ends.push_back({1, 2}), ends.pop_back();
    tie(ends[0].first, n) = make_pair(6, 2);
    show(ends);
    vector<bool> seen(3);
    if ((seen[1] = true) && !seen[0]) seen[2] = seen[1];
    show(seen);
    map<int, vector<int>> lists;
    lists[2].push_back(7), lists[1].push_back(8), lists[2].push_back(9);
    show(lists);
    map<pair<int, int>, int> far;
    far[{0, 1}] = 4, far[{0, 2}] = far[{0, 1}] + 1;
    far.find({0, 1})->second = 3;
    show(far);
    set<int> marks{5};
    marks.insert(2), marks.insert(9), marks.erase(5);
    show(marks);
    Forest forest;
    forest.join(0, 2);
    show(forest.up);
    array<int, 3> depth{};
    function<void(int)> descend = [&](int at) {
        depth[at] = at + 1;
        if (at < 2) descend(at + 1);
    };
    descend(0);
    show(depth);
    int sized[n][n];
    rep(i, n) rep(j, n) sized[i][j] = i * n + j;
    memcpy(grid, sized, sizeof sized);
    show(grid);
    {
        vector<int> list(2);
        list[1] = 1;
        show(list);
    }
    list[1] = 20;
    show(list);
}
