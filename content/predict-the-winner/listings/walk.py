class Solution:
    def bestMoves(self, nums: list[int]) -> list[str]:
        """The end that is taken at each turn, when both players play their best."""
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for i in range(n):
            dp[i][i] = nums[i]
        for i in reversed(range(n - 1)):
            for j in range(i + 1, n):
                left = nums[i] - dp[i + 1][j]
                right = nums[j] - dp[i][j - 1]
                dp[i][j] = max(left, right)

        moves, i, j = [], 0, n - 1  # @start
        while i < j:
            if dp[i][j] == nums[i] - dp[i + 1][j]:  # @left; left: dp[i + 1][j]
                moves.append("left")  # @left
                i += 1  # @left
            else:  # @right
                moves.append("right")  # @right
                j -= 1  # @right
        moves.append("last")  # @base
        return moves  # @base
