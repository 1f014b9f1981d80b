#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int n = nums.size(), total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false; // @odd
        int half = total / 2;
        vector dp(n + 1, vector<bool>(half + 1)); // @base
        dp[0][0] = true; // @base
        for (int i = 1; i <= n; i++) {
            int x = nums[i - 1];
            for (int s = 0; s <= half; s++) {
                bool leave = dp[i - 1][s]; // @large choose; leave: dp[i - 1][s]
                bool take = x <= s && dp[i - 1][s - x]; // @choose; take: dp[i - 1][s - x]
                dp[i][s] = leave || take; // @large choose
            }
        }
        return dp[n][half]; // @answer
    }
};
