# BFS from every 1 at once: the days to reach all cells.
from collections import deque

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]

day = [[-1] * cols for _ in range(rows)]
queue = deque()
unreached = 0
for row in range(rows):
    for col in range(cols):
        if grid[row][col] == "1":
            day[row][col] = 0
            queue.append((row, col))
        elif grid[row][col] == "0":
            unreached += 1

today = 0
while queue:
    row, col = queue.popleft()
    today = day[row][col]
    for dr, dc in MOVES:
        nr = row + dr
        nc = col + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if grid[nr][nc] != "#" and day[nr][nc] == -1:
            day[nr][nc] = today + 1
            unreached -= 1
            queue.append((nr, nc))

print("never" if unreached > 0 else today)
