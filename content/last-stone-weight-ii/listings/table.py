class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        n, total = len(stones), sum(stones)
        half = total // 2
        dp = [[0] * (half + 1) for _ in range(n + 1)]  # @base
        for i in range(1, n + 1):
            x = stones[i - 1]
            for c in range(half + 1):
                if x > c:  # @heavy
                    dp[i][c] = dp[i - 1][c]  # @heavy; leave: dp[i - 1][c]
                else:
                    dp[i][c] = max(dp[i - 1][c],  # @choose; leave: dp[i - 1][c]
                                   dp[i - 1][c - x] + x)  # @choose; take: dp[i - 1][c - x] + x
        return total - 2 * dp[n][half]  # @answer
