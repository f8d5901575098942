"""`islands` as a contestant would write it. The argument names the method."""

import sys
from collections import deque

method = sys.argv[1]
(rows, cols), *land = (list(map(int, line.split())) for line in sys.stdin)
parent = list(range(rows * cols))
size = [1] * (rows * cols)


def climb(u: int) -> int:
    while parent[u] != u:
        u = parent[u]
    return u


def find(u: int) -> int:
    if parent[u] != u:
        parent[u] = find(parent[u])
    return parent[u]


def by_sets(is_balanced: bool) -> int:
    root = find if is_balanced else climb
    count = 0
    for r in range(rows):
        for c in range(cols):
            if not land[r][c]:
                continue
            count += 1
            for nr, nc in ((r - 1, c), (r, c - 1)):
                if nr >= 0 and nc >= 0 and land[nr][nc]:
                    a, b = root(r * cols + c), root(nr * cols + nc)
                    if a != b:
                        if is_balanced and size[a] < size[b]:
                            a, b = b, a
                        parent[b] = a
                        size[a] += size[b]
                        count -= 1
    return count


def by_search() -> int:
    count = 0
    for row in range(rows):
        for col in range(cols):
            if not land[row][col]:
                continue
            count += 1
            land[row][col] = 0
            queue = deque([(row, col)])
            while queue:
                r, c = queue.popleft()
                for nr, nc in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
                    if 0 <= nr < rows and 0 <= nc < cols and land[nr][nc]:
                        land[nr][nc] = 0
                        queue.append((nr, nc))
    return count


print(by_search() if method == "bfs" else by_sets(method == "union-find"))
