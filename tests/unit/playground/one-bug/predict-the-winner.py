# --- a tie counted as a loss
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        n = len(nums)
        lead = nums[:]
        for gap in range(1, n):
            for l in range(n - gap):
                lead[l] = max(nums[l] - lead[l + 1], nums[l + gap] - lead[l])
        return lead[0] > 0  # bug


# --- opponent's points added to player 1
class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @cache
        def play(left, right, myTurn):
            if left > right:
                return 0
            a = play(left + 1, right, not myTurn)
            b = play(left, right - 1, not myTurn)
            if myTurn:
                return max(nums[left] + a, nums[right] + b)
            return min(nums[left] + a, nums[right] + b)  # bug

        mine = play(0, len(nums) - 1, True)
        return mine >= sum(nums) - mine


# --- half of an odd total rounded down
def predictTheWinner(nums):
    n = len(nums)
    pre = [0] + list(accumulate(nums))
    score = [[0] * (n + 1) for _ in range(n + 1)]
    for i in range(n - 1, -1, -1):
        for j in range(i + 1, n + 1):
            score[i][j] = pre[j] - pre[i] - min(score[i + 1][j], score[i][j - 1])
    return score[0][n] >= pre[n] // 2  # bug
