"""`downhill` as a contestant would write it. The argument names the method."""

import heapq
import sys

MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))
sys.setrecursionlimit(10**6)
method = sys.argv[1]
(rows, cols), *h = (list(map(int, line.split())) for line in sys.stdin)
unknown = 0 if method == "memo-zero" else -1
remembers = method != "plain-dfs"
memo = [[unknown] * cols for _ in range(rows)]


def routes(r: int, c: int) -> int:
    if r == rows - 1 and c == cols - 1:
        return 1
    if remembers and memo[r][c] != unknown:
        return memo[r][c]
    total = 0
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < rows and 0 <= nc < cols and h[nr][nc] < h[r][c]:
            total += routes(nr, nc)
    memo[r][c] = total
    return total


def highest_first() -> int:
    count = [[0] * cols for _ in range(rows)]
    count[0][0] = 1
    heap = [(-h[0][0], 0, 0)]
    while heap:
        _, r, c = heapq.heappop(heap)
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols and h[nr][nc] < h[r][c]:
                if count[nr][nc] == 0:
                    heapq.heappush(heap, (-h[nr][nc], nr, nc))
                count[nr][nc] += count[r][c]
    return count[-1][-1]


print(highest_first() if method == "height-order" else routes(0, 0))
