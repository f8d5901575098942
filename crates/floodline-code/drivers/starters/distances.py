# Dijkstra: the distance from the start to each vertex.
# A negative edge can make it wrong.
from decimal import Decimal
from heapq import heappop, heappush
from math import inf
from shlex import split  # keeps "New York" in one piece


def number(word):
    return Decimal(word) if "." in word else int(word)


vertices = split(input())
start = split(input())[0]
is_directed = input() == "directed"
edges = {u: [] for u in vertices}
for _ in range(int(input())):
    u, v, word = split(input())
    edges[u].append((v, number(word)))
    if not is_directed and u != v:
        edges[v].append((u, number(word)))

dist = dict.fromkeys(vertices, inf)
done = dict.fromkeys(vertices, False)
heap = []
pushes = 0  # equal keys leave in the order they came
dist[start] = 0
heappush(heap, (0, pushes, start))

while heap:
    _, _, u = heappop(heap)
    if done[u]:
        continue
    done[u] = True
    for v, weight in edges[u]:
        offer = dist[u] + weight
        if not done[v] and offer < dist[v]:
            dist[v] = offer
            pushes += 1
            heappush(heap, (offer, pushes, v))

answers = []
for u in vertices:
    if dist[u] == inf:
        answers.append("unreachable")
    else:
        answers.append(f"{Decimal(dist[u]).normalize():f}")
print(*answers)
