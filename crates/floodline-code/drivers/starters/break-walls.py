# BFS in layers: the fewest moves to the goal, for a
# route that may break so many walls. 1 is a wall.
from collections import deque

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
wall = []
for _ in range(rows):
    wall.append(list(map(int, input().split())))
start_row, start_col = map(int, input().split())
goal_row, goal_col = map(int, input().split())
breaks = int(input())
breaks = min(breaks, rows + cols)  # no route needs more

dist = []  # dist[walls broken][row][col]
for _ in range(breaks + 1):
    dist.append([[-1] * cols for _ in range(rows)])
queue = deque()
broken = wall[start_row][start_col]
if broken <= breaks:
    dist[broken][start_row][start_col] = 0
    queue.append((broken, start_row, start_col))

answer = "unreachable"
while queue:
    broken, row, col = queue.popleft()
    if row == goal_row and col == goal_col:
        answer = dist[broken][row][col]
        break
    for dr, dc in MOVES:
        nr = row + dr
        nc = col + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        used = broken + wall[nr][nc]
        if used <= breaks and dist[used][nr][nc] == -1:
            dist[used][nr][nc] = dist[broken][row][col] + 1
            queue.append((used, nr, nc))

print(answer)
