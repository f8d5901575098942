class Solution:
    def latestDayToCross(self, row: int, col: int, cells: List[List[int]]) -> int:
        top, bottom = 0, row * col + 1
        parent = list(range(bottom + 1))
        land = [[False] * col for _ in range(row)]

        def root(at):
            while parent[at] != at:
                at = parent[at]
            return at

        for day in reversed(range(len(cells))):
            r, c = cells[day][0] - 1, cells[day][1] - 1
            land[r][c] = True
            around = [(y, x) for y, x in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)) if 0 <= x < col]
            for y, x in around:
                if y in (-1, row) or land[y][x]:
                    other = top if y < 0 else bottom if y == row else y * col + x + 1
                    parent[root(r * col + c + 1)] = root(other)
            if root(top) == root(bottom):
                return day
