# Priority flood: the water that stays after rain.
from decimal import Decimal
from heapq import heappop, heappush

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

level = [[None] * cols for _ in range(rows)]
heap = []
pushes = 0  # equal keys leave in the order they came
for row in range(rows):
    for col in range(cols):
        inside = 0 < row < rows - 1 and 0 < col < cols - 1
        if inside or height[row][col] == "#":
            continue
        level[row][col] = height[row][col]
        pushes += 1
        heappush(heap, (level[row][col], pushes, row, col))

water = 0
while heap:
    key, _, row, col = heappop(heap)
    water += level[row][col] - height[row][col]
    for dr, dc in MOVES:
        nr = row + dr
        nc = col + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if height[nr][nc] == "#":
            continue
        if level[nr][nc] is None:
            level[nr][nc] = max(key, height[nr][nc])
            pushes += 1
            heappush(heap, (level[nr][nc], pushes, nr, nc))

print(f"{Decimal(water).normalize():f}")
