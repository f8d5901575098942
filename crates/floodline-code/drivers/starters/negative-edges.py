# Bellman-Ford: the distance from the start to each vertex.
# Edges may be negative.
from decimal import Decimal
from math import inf
from shlex import split  # keeps "New York" in one piece


def number(word):
    return Decimal(word) if "." in word else int(word)


vertices = split(input())
start = split(input())[0]
is_directed = input() == "directed"
edges = []
for _ in range(int(input())):
    u, v, word = split(input())
    edges.append((u, v, number(word)))
    if not is_directed and u != v:
        edges.append((v, u, number(word)))

dist = dict.fromkeys(vertices, inf)
dist[start] = 0

for _ in vertices:
    has_changed = False
    for u, v, weight in edges:
        if dist[u] != inf and dist[u] + weight < dist[v]:
            dist[v] = dist[u] + weight
            has_changed = True
    if not has_changed:
        break

answers = []
for u in vertices:
    if dist[u] == inf:
        answers.append("unreachable")
    else:
        answers.append(f"{Decimal(dist[u]).normalize():f}")

# No route without a cycle needs the last round.
if has_changed:
    print("negative-cycle")
else:
    print(*answers)
