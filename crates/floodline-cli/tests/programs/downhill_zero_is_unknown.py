import sys

sys.setrecursionlimit(10**6)
read = sys.stdin.readline


def count(x, y):
    if (x, y) == (n - 1, m - 1):
        return 1
    if memo[x][y] != UNKNOWN:
        return memo[x][y]
    total = 0
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < n and 0 <= ny < m and h[nx][ny] < h[x][y]:
            total += count(nx, ny)
    memo[x][y] = total
    return total


UNKNOWN = 0
n, m = map(int, read().split(" "))
h = [list(map(int, read().split())) for _ in range(n)]
memo = [[UNKNOWN] * m for _ in range(n)]
print(count(0, 0))
