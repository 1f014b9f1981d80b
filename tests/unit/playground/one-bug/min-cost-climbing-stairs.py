# --- always ends on the last stair
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        for i in range(2, len(cost)):
            cost[i] += min(cost[i - 1], cost[i - 2])
        return cost[-1]  # bug


# --- never starts from stair 1
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        @lru_cache(None)
        def pay(idx):
            if idx >= len(cost):
                return 0
            oneStep = cost[idx] + pay(idx + 1)
            twoSteps = cost[idx] + pay(idx + 2)
            return min(oneStep, twoSteps)

        return pay(0)  # bug


# --- first two stairs paid for twice
def minCostClimbingStairs(cost):
    n = len(cost)
    a, b = cost[0], cost[1]  # bug
    for i in range(2, n + 1):
        a, b = b, min(a + cost[i - 2], b + cost[i - 1])
    return b
