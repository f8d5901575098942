# BFS: the fewest moves to the goal. 1 is a wall.
from collections import deque

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
wall = []
for _ in range(rows):
    wall.append(list(map(int, input().split())))
start_row, start_col = map(int, input().split())
goal_row, goal_col = map(int, input().split())
if int(input()) == 8:  # 4 neighbours, or 8
    MOVES += [(-1, 1), (1, 1), (1, -1), (-1, -1)]

dist = [[-1] * cols for _ in range(rows)]
queue = deque()
if wall[start_row][start_col] == 0:
    dist[start_row][start_col] = 0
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
        if wall[nr][nc] == 0 and dist[nr][nc] == -1:
            dist[nr][nc] = dist[row][col] + 1
            queue.append((nr, nc))

answer = dist[goal_row][goal_col]
print("unreachable" if answer == -1 else answer)
