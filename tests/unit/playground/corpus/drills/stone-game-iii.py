# right: three variables
class Solution:
    def stoneGameIII(self, stoneValue: List[int]) -> str:
        a = b = c = 0
        for i in reversed(range(len(stoneValue))):
            totals = accumulate(stoneValue[i : i + 3])
            a, b, c = max(x - y for x, y in zip(totals, (a, b, c))), a, b
        return "Alice" if a > 0 else "Bob" if a < 0 else "Tie"


# wrong: a tie goes to Alice
# a > 0 => a >= 0
