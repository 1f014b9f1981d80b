#include <vector>
using namespace std;

class Solution {
public:
    int combinationSum4(vector<int>& nums, int target) {
        // Unsigned, so that counts which the answer does not need can safely wrap round.
        vector<unsigned> dp(target + 1); // @start
        dp[0] = 1; // @base
        for (int t = 1; t <= target; t++) {
            for (int x : nums) {
                if (x <= t) dp[t] += dp[t - x]; // @add; last: dp[t - x]
            }
        }
        return dp[target]; // @answer
    }
};
