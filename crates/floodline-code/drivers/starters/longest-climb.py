# DFS with a memo: the most cells on a rising route.
import sys
from decimal import Decimal

sys.setrecursionlimit(10**6)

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
memo = [[-1] * cols for _ in range(rows)]


def longest(row, col):
    if memo[row][col] != -1:
        return memo[row][col]
    best = 1  # the cell by itself
    for dr, dc in MOVES:
        nr = row + dr
        nc = col + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if height[nr][nc] == "#":
            continue
        if height[nr][nc] > height[row][col]:
            best = max(best, 1 + longest(nr, nc))
    memo[row][col] = best
    return best


answer = 0
for row in range(rows):
    for col in range(cols):
        if height[row][col] != "#":
            answer = max(answer, longest(row, col))
print(answer)
