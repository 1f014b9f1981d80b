# --- multiplies by the original neighbours
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        nums = [1] + nums + [1]
        dp = {}

        def dfs(l, r):
            if l > r:
                return 0
            if (l, r) in dp:
                return dp[(l, r)]
            best = 0
            for i in range(l, r + 1):
                coins = nums[i - 1] * nums[i] * nums[i + 1]  # bug
                best = max(best, coins + dfs(l, i - 1) + dfs(i + 1, r))
            dp[(l, r)] = best
            return best

        return dfs(1, len(nums) - 2)


# --- length taken before padding
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        size = len(nums)  # bug
        nums.insert(0, 1)
        nums.append(1)
        gain = [[0] * size for _ in range(size)]
        for left in range(size - 2, -1, -1):
            for right in range(left + 2, size):
                for last in range(left + 1, right):
                    burst = nums[left] * nums[last] * nums[right]
                    total = gain[left][last] + burst + gain[last][right]
                    gain[left][right] = max(gain[left][right], total)
        return gain[0][size - 1]


# --- closed-interval split on open intervals
def maxCoins(nums):
    a = [1, *nums, 1]
    n = len(a)
    f = [[0] * n for _ in a]
    for j in range(2, n):
        for i in range(j - 2, -1, -1):
            for k in range(i + 1, j):
                f[i][j] = max(f[i][j], f[i][k - 1] + f[k + 1][j] + a[i] * a[k] * a[j])  # bug
    return f[0][-1]
