# right: closed ranges, padded in place
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        n = len(nums)
        nums.insert(0, 1)
        nums.append(1)
        t = [[0] * (n + 2) for _ in nums]
        for i in range(n, 0, -1):
            for j in range(i, n + 1):
                for k in range(i, j + 1):
                    coins = nums[i - 1] * nums[k] * nums[j + 1]
                    t[i][j] = max(t[i][j], t[i][k - 1] + coins + t[k + 1][j])
        return t[1][n]


# wrong: choosing the first to burst
# nums[i - 1] * nums[k] * nums[j + 1] => prod(nums[k - 1 : k + 2])

# wrong: rows from the top
# range(n, 0, -1) => range(1, n + 1)


# right: a dict, without the zeros
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        a = [1] + [x for x in nums if x] + [1]
        t = defaultdict(int)
        for j in range(2, len(a)):
            for i in range(j - 2, -1, -1):
                t[i, j] = max(t[i, k] + t[k, j] + a[i] * a[k] * a[j] for k in range(i + 1, j))
        return t[0, len(a) - 1]


# wrong: copying the lesson
# max( => min(

# wrong: a 0 taken for a missing neighbour
# x for x in nums if x => x or 1 for x in nums


# right: cache, with one 1 for both ends
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        a = nums + [1]

        @cache
        def go(i: int, j: int) -> int:
            gains = (go(i, k) + go(k, j) + a[i] * a[k] * a[j] for k in range(i + 1, j))
            return max(gains, default=0)

        return go(-1, len(nums))


# right: a memo of -1
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        a = [1, *nums, 1]
        memo = [[-1] * len(a) for _ in a]

        def go(i: int, j: int) -> int:
            if memo[i][j] == -1:
                best = 0
                for k in range(i + 1, j):
                    best = max(best, go(i, k) + go(k, j) + a[i] * a[k] * a[j])
                memo[i][j] = best
            return memo[i][j]

        return go(0, len(a) - 1)


# wrong: the smallest first
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        a, total = [1, *nums, 1], 0
        while len(a) > 2:
            k = min(range(1, len(a) - 1), key=lambda k: a[k])
            total += a[k - 1] * a[k] * a[k + 1]
            del a[k]
        return total
