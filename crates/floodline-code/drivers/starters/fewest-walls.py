# 0-1 BFS: the fewest walls to break. 1 is a wall.
from collections import deque
from math import inf

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
wall = []
for _ in range(rows):
    wall.append(list(map(int, input().split())))
start_row, start_col = map(int, input().split())
goal_row, goal_col = map(int, input().split())

best = [[inf] * cols for _ in range(rows)]
best[start_row][start_col] = wall[start_row][start_col]
queue = deque()
queue.append((start_row, start_col))

while queue:
    row, col = queue.popleft()
    if row == goal_row and col == goal_col:
        break
    for dr, dc in MOVES:
        nr = row + dr
        nc = col + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        offer = best[row][col] + wall[nr][nc]
        if offer < best[nr][nc]:
            best[nr][nc] = offer
            if wall[nr][nc] == 1:
                queue.append((nr, nc))
            else:
                queue.appendleft((nr, nc))

print(best[goal_row][goal_col])
