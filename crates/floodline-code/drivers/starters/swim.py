# Dijkstra: the route whose highest cell is lowest.
from decimal import Decimal
from heapq import heappop, heappush
from math import inf

# Up, right, down, left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def number(word):
    if word == "#":  # a wall
        return word
    return Decimal(word) if "." in word else int(word)


rows, cols = map(int, input().split())
height = []
for _ in range(rows):
    height.append(list(map(number, input().split())))
start_row, start_col = map(int, input().split())
goal_row, goal_col = map(int, input().split())

best = [[inf] * cols for _ in range(rows)]
heap = []
pushes = 0  # equal keys leave in the order they came
if height[start_row][start_col] != "#":
    first = height[start_row][start_col]
    best[start_row][start_col] = first
    heappush(heap, (first, pushes, start_row, start_col))

while heap:
    key, _, row, col = heappop(heap)
    if key > best[row][col]:
        continue
    if row == goal_row and col == goal_col:
        break
    for dr, dc in MOVES:
        nr = row + dr
        nc = col + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if height[nr][nc] == "#":
            continue
        offer = max(best[row][col], height[nr][nc])
        if offer < best[nr][nc]:
            best[nr][nc] = offer
            pushes += 1
            heappush(heap, (offer, pushes, nr, nc))

answer = best[goal_row][goal_col]
if answer == inf:
    print("unreachable")
else:
    print(f"{Decimal(answer).normalize():f}")
