# right: in place, from the top
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        cost.append(0)
        for i in range(len(cost) - 3, -1, -1):
            cost[i] += min(cost[i + 1], cost[i + 2])
        return min(cost[0], cost[1])


# wrong: only one start
# min(cost[0], cost[1]) => cost[0]


# right: paid on arrival
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        paid = cost[:2]
        for price in cost[2:]:
            paid.append(price + min(paid[-1], paid[-2]))
        return min(paid[-2:])


# wrong: copying the lesson
# min(paid[-1], paid[-2]) => paid[-1] + paid[-2]

# wrong: ending on the last stair
# min(paid[-2:]) => paid[-1]


# right: two variables
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        a = b = 0
        for x, y in pairwise(cost):
            a, b = b, min(a + x, b + y)
        return b


# right: a dict
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        memo = {0: 0, 1: 0}

        def reach(i: int) -> int:
            if i not in memo:
                memo[i] = min(reach(i - 1) + cost[i - 1], reach(i - 2) + cost[i - 2])
            return memo[i]

        return reach(len(cost))
