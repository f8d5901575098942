from collections import deque

n = int(input())
wires = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    wires[a].append(b)
    wires[b].append(a)
visited = [False] * (n + 1)
visited[1] = True
queue = deque([1])
while queue:
    u = queue.popleft()
    for v in wires[u]:
        if not visited[v]:
            visited[v] = True
            queue.append(v)
print(sum(visited) - 1)
