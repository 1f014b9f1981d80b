# --- remaining length off by one
def rodCutting(prices):
    n = len(prices)
    val = [0 for x in range(n + 1)]
    for i in range(1, n + 1):
        max_val = 0
        for j in range(i):
            max_val = max(max_val, prices[j] + val[i - j])  # bug
        val[i] = max_val
    return val[n]


# --- each length used only once
class Solution:
    def rodCutting(self, prices):
        N = len(prices)
        prev = [length * prices[0] for length in range(N + 1)]
        for ind in range(1, N):
            cur = [0] * (N + 1)
            rodLength = ind + 1
            for length in range(N + 1):
                notTake = prev[length]
                take = float("-inf")
                if rodLength <= length:
                    take = prices[ind] + prev[length - rodLength]  # bug
                cur[length] = max(take, notTake)
            prev = cur
        return prev[N]


# --- never cuts exactly in half
def rodCutting(prices):
    @cache
    def revenue(size):
        options = [prices[size - 1]]
        for cut in range(1, size // 2):  # bug
            options.append(revenue(cut) + revenue(size - cut))
        return max(options)

    return revenue(len(prices))
