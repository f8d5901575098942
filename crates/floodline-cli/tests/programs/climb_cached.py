class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        @cache
        def longest(i, j):
            around = (i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)
            inside = [(y, x) for y, x in around if 0 <= y < len(matrix) and 0 <= x < len(matrix[0])]
            return 1 + max((longest(y, x) for y, x in inside if matrix[y][x] > matrix[i][j]), default=0)

        print("size", len(matrix))
        return max(longest(i, j) for i, j in product(range(len(matrix)), range(len(matrix[0]))))
