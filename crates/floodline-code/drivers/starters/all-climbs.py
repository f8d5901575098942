# DFS with a memo: the routes that rise at every step.
import sys
from decimal import Decimal

sys.setrecursionlimit(10**6)
sys.set_int_max_str_digits(0)  # print counts of any size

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


def count(row, col):
    if memo[row][col] != -1:
        return memo[row][col]
    total = 1  # the cell by itself
    for dr, dc in MOVES:
        nr = row + dr
        nc = col + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if height[nr][nc] == "#":
            continue
        if height[nr][nc] > height[row][col]:
            total += count(nr, nc)
    memo[row][col] = total
    return total


answer = 0
for row in range(rows):
    for col in range(cols):
        if height[row][col] != "#":
            answer += count(row, col)
print(answer)
