# --- run not reset on a mismatch
class Solution:
    def findLength(self, nums1: List[int], nums2: List[int]) -> int:
        run = [0] * (len(nums2) + 1)
        longest = 0
        for a in nums1:
            for j in range(len(nums2), 0, -1):
                if a == nums2[j - 1]:
                    run[j] = run[j - 1] + 1  # bug
                    longest = max(longest, run[j])
        return longest


# --- max of max picks a row lexicographically
class Solution:
    def findLength(self, A: List[int], B: List[int]) -> int:
        memo = [[0] * (len(B) + 1) for _ in range(len(A) + 1)]
        for i in reversed(range(len(A))):
            for j in reversed(range(len(B))):
                if A[i] == B[j]:
                    memo[i][j] = memo[i + 1][j + 1] + 1
        return max(max(memo))  # bug


# --- matches on the border never reach the answer
def findLength(nums1, nums2):
    m, n = len(nums1), len(nums2)
    dp = [[0] * n for _ in range(m)]
    result = 0
    for i in range(m):
        for j in range(n):
            if nums1[i] != nums2[j]:
                continue
            if i == 0 or j == 0:
                dp[i][j] = 1
            else:
                dp[i][j] = dp[i - 1][j - 1] + 1
                result = max(result, dp[i][j])  # bug
    return result
