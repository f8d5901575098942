import sys
from collections import deque


def reaches(ladder, heights, rows, cols):
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols and not seen[y][x] and heights[y][x] - heights[r][c] <= ladder:
                seen[y][x] = True
                queue.append((y, x))
    return seen[-1][-1]


def main():
    rows, cols = map(int, sys.stdin.readline().split())
    heights = [list(map(int, line.split())) for line in sys.stdin]
    low, high = 0, 10**9
    while low < high:
        middle = (low + high) // 2
        if reaches(middle, heights, rows, cols):
            high = middle
        else:
            low = middle + 1
    print(low)


if __name__ == "__main__":
    main()
