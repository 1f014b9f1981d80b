class Solution:
    def itemsToPack(self, weights: list[int], values: list[int], capacity: int) -> list[int]:
        """The items in a best bag, counted from 1. The last item comes first."""
        n = len(weights)
        dp = [[0] * (capacity + 1) for _ in range(n + 1)]
        for i in range(1, n + 1):
            w, v = weights[i - 1], values[i - 1]
            for c in range(capacity + 1):
                if w > c:
                    dp[i][c] = dp[i - 1][c]
                else:
                    dp[i][c] = max(dp[i - 1][c],
                                   dp[i - 1][c - w] + v)

        bag, c = [], capacity  # @start
        for i in range(n, 0, -1):
            if dp[i][c] == dp[i - 1][c]:  # @leave; leave: dp[i - 1][c]
                continue  # @leave
            bag.append(i)  # @take
            c -= weights[i - 1]  # @take
        return bag  # @base
