# right: suffix table, transposed
class Solution:
    def knapsack(self, weights: List[int], values: List[int], capacity: int) -> int:
        n = len(weights)
        t = [[0] * (n + 1) for _ in range(capacity + 1)]
        for room in range(capacity + 1):
            for i in range(n - 1, -1, -1):
                t[room][i] = t[room][i + 1]
                if weights[i] <= room:
                    t[room][i] = max(t[room][i], values[i] + t[room - weights[i]][i + 1])
        return t[capacity][0]


# wrong: reading this row
# t[room - weights[i]][i + 1] => t[room - weights[i]][i]

# wrong: < for fits
# <= room => < room


# right: one row of exact weights, -1 for impossible
class Solution:
    def knapsack(self, weights: List[int], values: List[int], capacity: int) -> int:
        best = [0] + [-1] * capacity
        for w, v in zip(weights, values):
            for load in reversed(range(capacity - w + 1)):
                if best[load] >= 0:
                    best[load + w] = max(best[load + w], best[load] + v)
        return max(best)


# wrong: sweeping forward
# reversed(range(capacity - w + 1)) => range(capacity - w + 1)


# right: a dict of loads
class Solution:
    def knapsack(self, weights: List[int], values: List[int], capacity: int) -> int:
        bags = {0: 0}
        for w, v in zip(weights, values):
            for load, worth in list(bags.items()):
                if load + w <= capacity:
                    bags[load + w] = max(bags.get(load + w, 0), worth + v)
        return max(bags.values())


# right: cache
class Solution:
    def knapsack(self, weights: List[int], values: List[int], capacity: int) -> int:
        @cache
        def go(i: int, room: int) -> float:
            if room < 0:
                return -inf
            if i == len(values):
                return 0
            return max(go(i + 1, room), values[i] + go(i + 1, room - weights[i]))

        return go(0, capacity)


# wrong: best ratio first
class Solution:
    def knapsack(self, weights: List[int], values: List[int], capacity: int) -> int:
        total = 0
        for w, v in sorted(zip(weights, values), key=lambda item: -item[1] / item[0]):
            if w <= capacity:
                capacity -= w
                total += v
        return total
