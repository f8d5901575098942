# Union-find: the turn at which the top first joins the
# bottom. A cell holds the turn at which it opens.

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def number(word):
    if word == "#":  # a wall
        return word
    return int(word)


rows, cols = map(int, input().split())
turn = []
for _ in range(rows):
    turn.append(list(map(number, input().split())))
turns = int(input())  # a later turn never comes

parent = {"top": "top", "bottom": "bottom"}
size = {"top": 1, "bottom": 1}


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


sites = []
for row in range(rows):
    for col in range(cols):
        if turn[row][col] == "#":
            continue
        if turn[row][col] <= turns:
            sites.append((turn[row][col], row, col))
sites.sort()

answer = "never"
for _, row, col in sites:
    cell = (row, col)
    parent[cell] = cell
    size[cell] = 1
    for dr, dc in MOVES:
        other = (row + dr, col + dc)
        if other in parent:
            union(cell, other)
    if row == 0:
        union(cell, "top")
    if row == rows - 1:
        union(cell, "bottom")
    if find("top") == find("bottom"):
        answer = turn[row][col]
        break
print(answer)
