# Kruskal: the lightest edges that join every vertex.
from decimal import Decimal
from shlex import split  # keeps "New York" in one piece


def number(word):
    return Decimal(word) if "." in word else int(word)


vertices = split(input())
edges = []
for _ in range(int(input())):
    u, v, word = split(input())
    edges.append((u, v, number(word)))

parent = {u: u for u in vertices}
size = dict.fromkeys(vertices, 1)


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


edges.sort(key=lambda edge: edge[2])
sets = len(vertices)
total = 0
for u, v, weight in edges:
    if sets == 1:
        break
    if union(u, v):
        sets -= 1
        total += weight

if sets > 1:
    print("unreachable")
else:
    print(f"{Decimal(total).normalize():f}")
