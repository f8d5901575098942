import sys
from heapq import heappop, heappush

read = sys.stdin.readline
n = int(read())
buses = [[] for _ in range(n + 1)]
for _ in range(int(read())):
    a, b, fare = map(int, read().split())
    buses[a].append((b, fare))
start, goal = map(int, read().split())
dist = [10**18] * (n + 1)
dist[start] = 0
heap = [(0, start)]
while heap:
    paid, u = heappop(heap)
    if paid > dist[u]:
        continue
    for v, fare in buses[u]:
        if paid + fare < dist[v]:
            dist[v] = paid + fare
            heappush(heap, (dist[v], v))
print(dist[goal])
