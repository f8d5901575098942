from collections import deque

n = int(input())
maze = [input() for _ in range(n)]
dist = [[-1] * n for _ in range(n)]
dist[0][0] = 0
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for y, x in (r, c + 1), (r + 1, c):
        if y < n and x < n and maze[y][x] != "#" and dist[y][x] < 0:
            dist[y][x] = dist[r][c] + 1
            q.append((y, x))
print("far", max(map(max, dist)))
