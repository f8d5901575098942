import sys
from collections import deque

size, *rows = sys.stdin.read().splitlines()
n, m = map(int, size.split())
seen = set()
queue = deque([(0, 0, 0, 1)])
while queue:
    r, c, broken, cells = queue.popleft()
    if (r, c, broken) in seen:
        continue
    seen.add((r, c, broken))
    if not (0 <= r < n and 0 <= c < m) or broken + int(rows[r][c]) > 1:
        continue
    if (r, c) == (n - 1, m - 1):
        print(cells)
        sys.exit(0)
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        queue.append((y, x, broken + int(rows[r][c]), cells + 1))
print(-1)
