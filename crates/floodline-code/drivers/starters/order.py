# Kahn's algorithm: a topological order, or "cycle".
from collections import deque
from shlex import split  # keeps "New York" in one piece


def written(name):
    return name if name.isalnum() else f'"{name}"'


vertices = split(input())  # the smallest is first
rank = {u: place for place, u in enumerate(vertices)}
is_directed = input() == "directed"
edges = {u: [] for u in vertices}
for _ in range(int(input())):
    u, v = split(input())
    edges[u].append(v)
    if not is_directed and u != v:
        edges[v].append(u)

indeg = dict.fromkeys(vertices, 0)
for u in vertices:
    for v in edges[u]:
        indeg[v] += 1

order = []
queue = deque()
for u in vertices:
    if indeg[u] == 0:
        queue.append(u)

while queue:
    u = queue.popleft()
    order.append(u)
    for v in sorted(edges[u], key=rank.get):
        indeg[v] -= 1
        if indeg[v] == 0:
            queue.append(v)

if len(order) < len(vertices):
    print("cycle")
else:
    print(*map(written, order))
