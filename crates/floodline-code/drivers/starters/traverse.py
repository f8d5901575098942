# BFS: the order in which it visits the vertices.
from collections import deque
from shlex import split  # keeps "New York" in one piece


def written(name):
    return name if name.isalnum() else f'"{name}"'


vertices = split(input())  # the smallest is first
rank = {u: place for place, u in enumerate(vertices)}
start = split(input())[0]
is_directed = input() == "directed"
edges = {u: [] for u in vertices}
for _ in range(int(input())):
    u, v = split(input())
    edges[u].append(v)
    if not is_directed and u != v:
        edges[v].append(u)

seen = dict.fromkeys(vertices, False)
parent = {}
order = []
seen[start] = True
queue = deque([start])

while queue:
    u = queue.popleft()
    order.append(u)
    for v in sorted(edges[u], key=rank.get):
        if not seen[v]:
            seen[v] = True
            parent[v] = u
            queue.append(v)

print(*map(written, order))
