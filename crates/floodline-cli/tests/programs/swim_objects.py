class Place:
    def __init__(self, time, row, col):
        self.time, self.row, self.col = time, row, col

    def __lt__(self, other):
        return self.time < other.time


class Solution:
    def swimInWater(self, grid):
        last, heap, seen = len(grid) - 1, [Place(grid[0][0], 0, 0)], {(0, 0)}
        while heap:
            at = heappop(heap)
            if at.row == at.col == last:
                return at.time
            for r, c in (at.row + 1, at.col), (at.row - 1, at.col), (at.row, at.col + 1), (at.row, at.col - 1):
                if 0 <= r <= last and 0 <= c <= last and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(heap, Place(max(at.time, grid[r][c]), r, c))
