# --- row not carried over when the item is too heavy
def knapsack(weights, values, capacity):
    n = len(weights)
    K = [[0 for w in range(capacity + 1)] for i in range(n + 1)]
    for i in range(1, n + 1):
        for w in range(1, capacity + 1):
            if weights[i - 1] <= w:  # bug
                K[i][w] = max(values[i - 1] + K[i - 1][w - weights[i - 1]], K[i - 1][w])
    return K[n][capacity]


# --- downward loop misses the exact fit
def knapsack(weights, values, capacity):
    best = [0] * (capacity + 1)
    for w, v in zip(weights, values):
        for c in range(capacity, w, -1):  # bug
            best[c] = max(best[c], best[c - w] + v)
    return best[capacity]


# --- stops at the first item that does not fit
class Solution:
    def knapsack(self, weights, values, capacity):
        memo = {}

        def pack(item, room):
            if item == len(weights):
                return 0
            if (item, room) in memo:
                return memo[(item, room)]
            if weights[item] > room:
                result = 0  # bug
            else:
                with_it = values[item] + pack(item + 1, room - weights[item])
                without_it = pack(item + 1, room)
                result = max(with_it, without_it)
            memo[(item, room)] = result
            return result

        return pack(0, capacity)
