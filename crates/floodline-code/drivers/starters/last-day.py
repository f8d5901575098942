# Union-find, back in time: the last day with a dry walk
# from top to bottom. A cell holds the day it floods.

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def number(word):
    if word == "#":  # a wall
        return word
    return int(word)


rows, cols = map(int, input().split())
day = []
for _ in range(rows):
    day.append(list(map(number, input().split())))
days = int(input())  # a later day never comes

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


floods = []
for row in range(rows):
    for col in range(cols):
        if day[row][col] != "#":
            floods.append((-day[row][col], row, col))
floods.sort()  # the latest first

answer = "never"
for _, row, col in floods:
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
        answer = day[row][col] - 1
        break
print("always" if answer == days else answer)
