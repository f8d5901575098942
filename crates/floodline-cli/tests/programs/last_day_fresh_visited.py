class Solution:
    def latestDayToCross(self, row: int, col: int, cells: List[List[int]]) -> int:
        def crosses(day):
            water = [[0] * col for _ in range(row)]
            for r, c in cells[:day]:
                water[r - 1][c - 1] = 1
            for first in range(col):
                if water[0][first]:
                    continue
                visited = [[False] * col for _ in range(row)]
                visited[0][first] = True
                queue = deque([(0, first)])
                while queue:
                    r, c = queue.popleft()
                    if r == row - 1:
                        return True
                    for y, x in (r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c):
                        if 0 <= y < row and 0 <= x < col and not water[y][x] and not visited[y][x]:
                            visited[y][x] = True
                            queue.append((y, x))
            return False

        return bisect_left(range(len(cells) + 1), True, key=lambda day: not crosses(day)) - 1
