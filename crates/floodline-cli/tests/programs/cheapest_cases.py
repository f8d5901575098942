import heapq

numbers = iter(map(int, open(0).read().split()))
for case in range(1, 10**9):
    n = next(numbers)
    if n == 0:
        exit()
    cost = [next(numbers) for _ in range(n * n)]
    best = {0: cost[0]}
    heap = [(cost[0], 0)]
    while heap:
        total, at = heapq.heappop(heap)
        if total > best[at]:
            continue
        for to in at - n, at + n, at - 1 if at % n else -1, at + 1 if (at + 1) % n else -1:
            if 0 <= to < n * n and total + cost[to] < best.get(to, 10**9):
                best[to] = total + cost[to]
                heapq.heappush(heap, (best[to], to))
    print(f"Problem {case}: {best[n * n - 1]}")
