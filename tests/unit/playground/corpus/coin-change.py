# right: amount + 1 for impossible
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        need = [amount + 1] * (amount + 1)
        need[0] = 0
        for coin in coins:
            for x in range(coin, amount + 1):
                need[x] = min(need[x], need[x - coin] + 1)
        return -1 if need[amount] > amount else need[amount]


# wrong: a row of zeros
# [amount + 1] => [0]

# wrong: no + 1
# need[x - coin] + 1 => need[x - coin]


# right: -1 for impossible
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        f = [0]
        for x in range(1, amount + 1):
            rests = [f[x - c] for c in coins if c <= x and f[x - c] != -1]
            f.append(min(rests) + 1 if rests else -1)
        return f[-1]


# wrong: -1 inside min
# c <= x and f[x - c] != -1 => c <= x


# right: cache
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        @lru_cache(None)
        def fewest(left: int) -> float:
            if left <= 0:
                return 0 if left == 0 else float("inf")
            return 1 + min(fewest(left - c) for c in coins)

        return -1 if fewest(amount) == float("inf") else fewest(amount)


# right: breadth-first search
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        queue, seen = deque([(amount, 0)]), {amount}
        while queue:
            left, used = queue.popleft()
            if left == 0:
                return used
            for c in coins:
                if c <= left and left - c not in seen:
                    seen.add(left - c)
                    queue.append((left - c, used + 1))
        return -1


# right: bitset
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        bits, used = 1 << amount, 0
        while bits and not bits & 1:
            bits = reduce(or_, (bits >> c for c in coins))
            used += 1
        return used if bits else -1


# wrong: largest coin first
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        used = 0
        for c in sorted(coins, reverse=True):
            used += amount // c
            amount %= c
        return -1 if amount else used
