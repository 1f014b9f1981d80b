# --- doubles the rounded half instead of using the total
class Solution:
    def lastStoneWeightII(self, stones: List[int]) -> int:
        half = sum(stones) // 2
        bag = [0] * (half + 1)
        for stone in stones:
            for j in range(half, stone - 1, -1):
                bag[j] = max(bag[j], bag[j - stone] + stone)
        return 2 * (half - bag[half])  # bug


# --- negative differences kept
def lastStoneWeightII(stones):
    d = {0}
    for s in stones:
        d = {x + s for x in d} | {x - s for x in d}  # bug
    return min(d)


# --- final scan never tries the empty pile
class Solution:
    def lastStoneWeightII(self, stones: List[int]) -> int:
        weight = sum(stones)
        reach = [False] * (weight + 1)
        reach[0] = True
        for st in stones:
            nxt = reach.copy()
            for w in range(st, weight + 1):
                if reach[w - st]:
                    nxt[w] = True
            reach = nxt
        for pile in range(weight // 2, 0, -1):  # bug
            if reach[pile]:
                return weight - 2 * pile
        return 0
