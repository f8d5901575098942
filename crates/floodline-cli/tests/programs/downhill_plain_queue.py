from collections import deque

n, m = map(int, input().split())
h = [[*map(int, input().split())] for _ in range(n)]
ways = [[0] * m for _ in range(n)]
seen = set()
queue = deque([(0, 0)])
ways[0][0] = 1

while queue:
    r, c = queue.popleft()
    for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
        y, x = r + dr, c + dc
        if not (0 <= y < n and 0 <= x < m):
            continue
        if h[y][x] < h[r][c]:
            ways[y][x] += ways[r][c]
            if (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x))

print(ways[-1][-1])
