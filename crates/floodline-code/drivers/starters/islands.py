# Union-find: the groups of cells that are not 0.

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
if int(input()) == 8:  # 4 neighbours, or 8
    MOVES += [(-1, 1), (1, 1), (1, -1), (-1, -1)]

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
for row in range(rows):
    for col in range(cols):
        if grid[row][col] in ("0", "#"):  # sea or a wall
            continue
        cell = (row, col)
        parent[cell] = cell
        size[cell] = 1
        islands += 1
        for dr, dc in MOVES:
            other = (row + dr, col + dc)
            if other in parent and union(cell, other):
                islands -= 1
print(islands)
