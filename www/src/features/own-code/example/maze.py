from collections import deque
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = deque([(0, 0)])
while todo:
  r, c = todo.pop()
  for dr, dc in (1,0), (0,1), (-1,0), (0,-1):
    y, x = r + dr, c + dc
    if 0 <= y < n and 0 <= x < m:
      if maze[y][x] == "1" and not dist[y][x]:
        dist[y][x] = dist[r][c] + 1
        todo.append((y, x))
print(dist[-1][-1])
