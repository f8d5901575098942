# Union-find: the sets that are left after the unions.
from shlex import split  # keeps "New York" in one piece

items = split(input())

parent = {u: u for u in items}
size = dict.fromkeys(items, 1)


def find(x):
    if parent[x] != x:
        parent[x] = find(parent[x])
    return parent[x]


def union(u, v):
    a = find(u)
    b = find(v)
    if a == b:
        return False
    if size[a] > size[b]:
        a, b = b, a
    parent[a] = b
    size[b] += size[a]
    return True


sets = len(items)
for _ in range(int(input())):
    words = split(input())
    if words[0] == "find":
        find(words[1])
    elif union(words[1], words[2]):
        sets -= 1
print(sets)
