import sys

sys.setrecursionlimit(10**6)
n = int(input())
land = [list(map(int, input().split())) for _ in range(n)]


def sink(x, y):
    dry[y][x] = 0
    for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= a < n and 0 <= b < n and dry[b][a]:
            sink(a, b)


best = 0
for level in [0, *sorted({height for row in land for height in row})]:
    dry = [[int(land[y][x] > level) for x in range(n)] for y in range(n)]
    areas = 0
    for y in range(n):
        for x in range(n):
            if dry[y][x]:
                areas += 1
                sink(x, y)
    best = max(best, areas)
print(best)
