# BFS at each water level: the most islands at any.
from collections import deque
from decimal import Decimal
from math import inf

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def number(word):
    if word == "#":  # a wall
        return word
    return Decimal(word) if "." in word else int(word)


rows, cols = map(int, input().split())
height = []
for _ in range(rows):
    height.append(list(map(number, input().split())))


def is_dry(row, col, level):
    if height[row][col] == "#":
        return False
    return height[row][col] > level


def explore(row, col, level):
    seen[row][col] = True
    queue = deque()
    queue.append((row, col))
    while queue:
        row, col = queue.popleft()
        for dr, dc in MOVES:
            nr = row + dr
            nc = col + dc
            if not (0 <= nr < rows and 0 <= nc < cols):
                continue
            if is_dry(nr, nc, level) and not seen[nr][nc]:
                seen[nr][nc] = True
                queue.append((nr, nc))


levels = {-inf}  # no flood is a level too
for line in height:
    levels.update(line)
levels.discard("#")

best = 0
for level in sorted(levels):
    seen = [[False] * cols for _ in range(rows)]
    islands = 0
    for row in range(rows):
        for col in range(cols):
            if seen[row][col]:
                continue
            if is_dry(row, col, level):
                islands += 1
                explore(row, col, level)
    best = max(best, islands)
print(best)
