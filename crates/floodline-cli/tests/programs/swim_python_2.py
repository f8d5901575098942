class Solution(object):  # noqa: UP004
    def swimInWater(self, grid):
        n = len(grid)
        place = {grid[at / n][at % n]: at for at in xrange(n * n)}
        parent = range(n * n)

        def root(at):
            if parent[at] != at:
                parent[at] = root(parent[at])
            return parent[at]

        for time, at in sorted(place.iteritems()):
            for r, c in (at / n + 1, at % n), (at / n - 1, at % n), (at / n, at % n + 1), (at / n, at % n - 1):
                if 0 <= r < n and 0 <= c < n and grid[r][c] < time:
                    parent[root(at)] = root(r * n + c)
            if root(0) == root(n * n - 1):
                return time
        return sys.maxint
