# right: one row
class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        row, side = [0] * (len(matrix[0]) + 1), 0
        for line in matrix:
            above = row[:]
            for j, cell in enumerate(line, 1):
                row[j] = min(row[j - 1], above[j], above[j - 1]) + 1 if cell == "1" else 0
            side = max(side, max(row))
        return side * side


# wrong: no diagonal
# above[j], above[j - 1] => above[j]
