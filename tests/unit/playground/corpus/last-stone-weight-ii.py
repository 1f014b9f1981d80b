# right: the fullest knapsack
class Solution:
    def lastStoneWeightII(self, stones: List[int]) -> int:
        half = sum(stones) // 2
        best = [0] * (half + 1)
        for w in stones:
            for c in range(half, w - 1, -1):
                best[c] = max(best[c], best[c - w] + w)
        return sum(stones) - 2 * best[half]


# wrong: sweeping forward
# range(half, w - 1, -1) => range(w, half + 1)


# right: a Counter of signed sums
class Solution:
    def lastStoneWeightII(self, stones: List[int]) -> int:
        ways = Counter([0])
        for w in stones:
            ways = Counter({s + w: n for s, n in ways.items()}) + Counter(
                {s - w: n for s, n in ways.items()}
            )
        return min(map(abs, ways))


# wrong: copying the lesson
# min(map(abs, ways)) => ways[0]


# right: cache
class Solution:
    def lastStoneWeightII(self, stones: List[int]) -> int:
        @cache
        def go(i: int, gap: int) -> int:
            if i == len(stones):
                return abs(gap)
            return min(go(i + 1, gap + stones[i]), go(i + 1, gap - stones[i]))

        return go(0, 0)


# right: bitset
class Solution:
    def lastStoneWeightII(self, stones: List[int]) -> int:
        bits, total = 1, sum(stones)
        for w in stones:
            bits |= bits << w
        return min(abs(total - 2 * s) for s in range(total + 1) if bits >> s & 1)


# wrong: the two heaviest first
class Solution:
    def lastStoneWeightII(self, stones: List[int]) -> int:
        while len(stones) > 1:
            stones.sort()
            stones.append(stones.pop() - stones.pop())
        return stones[0]
