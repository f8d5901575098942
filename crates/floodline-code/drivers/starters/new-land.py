# Union-find: the islands after each cell becomes land.

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols, turns = map(int, input().split())
land = [[0] * cols for _ in range(rows)]

parent = {}
size = {}


def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


def union(u, v):
    a = find(u)
    b = find(v)
    if a == b:
        return False
    if size[a] <= size[b]:
        a, b = b, a
    parent[b] = a
    size[a] += size[b]
    return True


islands = 0
counts = []
for _ in range(turns):
    row, col = map(int, input().split())
    if land[row][col] == 0:
        land[row][col] = 1
        cell = (row, col)
        parent[cell] = cell
        size[cell] = 1
        islands += 1
        for dr, dc in MOVES:
            other = (row + dr, col + dc)
            if other in parent and union(cell, other):
                islands -= 1
    counts.append(islands)
print(*counts)
