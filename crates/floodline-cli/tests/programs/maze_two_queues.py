from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
places, lengths, seen = deque([0]), deque([1]), {0}
while places:
    r, c = divmod(places.popleft(), m)
    length = lengths.popleft()
    if (r, c) == (n - 1, m - 1):
        print(length)
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and y * m + x not in seen:
            seen.add(y * m + x)
            places.append(y * m + x)
            lengths.append(length + 1)
