"""`ladder` as a contestant would write it. The argument names the method."""

import heapq
import sys
from collections import deque

MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))


def dijkstra(rows: int, cols: int, h: list[list[int]]) -> int:
    best = [[10**18] * cols for _ in range(rows)]
    best[0][0] = 0
    heap = [(0, 0, 0)]
    while True:
        ladder, r, c = heapq.heappop(heap)
        if ladder > best[r][c]:
            continue
        if r == rows - 1 and c == cols - 1:
            return ladder
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < rows and 0 <= nc < cols:
                offer = max(ladder, h[nr][nc] - h[r][c])
                if offer < best[nr][nc]:
                    best[nr][nc] = offer
                    heapq.heappush(heap, (offer, nr, nc))


def bisect(rows: int, cols: int, h: list[list[int]]) -> int:
    def works(ladder: int) -> bool:
        seen = [[False] * cols for _ in range(rows)]
        seen[0][0] = True
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            if r == rows - 1 and c == cols - 1:
                return True
            for dr, dc in MOVES:
                nr, nc = r + dr, c + dc
                if 0 <= nr < rows and 0 <= nc < cols and not seen[nr][nc] and h[nr][nc] - h[r][c] <= ladder:
                    seen[nr][nc] = True
                    queue.append((nr, nc))
        return False

    lo, hi = 0, max(map(max, h))
    while lo < hi:
        guess = (lo + hi) // 2
        if works(guess):
            hi = guess
        else:
            lo = guess + 1
    return lo


size, *heights = (list(map(int, line.split())) for line in sys.stdin)
print({"dijkstra": dijkstra, "bisect": bisect}[sys.argv[1]](*size, heights))
