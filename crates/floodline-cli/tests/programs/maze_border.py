from collections import deque

n, m = map(int, input().split())
maze = ["0" * (m + 2), *("0" + input() + "0" for _ in range(n)), "0" * (m + 2)]
cells = [[0] * (m + 2) for _ in range(n + 2)]
cells[1][1] = 1
todo = deque([[1, 1]])
while todo:
    x, y = todo.pop()
    for nx, ny in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if maze[ny][nx] == "1" and not cells[ny][nx]:
            cells[ny][nx] = cells[y][x] + 1
            todo.appendleft([nx, ny])
print(cells[n][m])
