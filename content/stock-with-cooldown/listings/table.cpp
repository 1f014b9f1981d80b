#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    static constexpr int CASH = 0, HOLD = 1;

public:
    int maxProfit(vector<int>& prices) {
        int n = prices.size();
        vector<vector<int>> dp(2, vector<int>(n)); // @start
        dp[CASH][0] = 0; // @base
        dp[HOLD][0] = -prices[0]; // @first
        for (int i = 1; i < n; i++) {
            int wait = dp[CASH][i - 1]; // @cash; wait: dp[CASH][i - 1]
            int sell = dp[HOLD][i - 1] + prices[i]; // @cash; sell: dp[HOLD][i - 1]
            dp[CASH][i] = max(wait, sell); // @cash
            int keep = dp[HOLD][i - 1]; // @hold; wait: dp[HOLD][i - 1]
            int buy = dp[CASH][max(i - 2, 0)] - prices[i]; // @hold; buy: dp[CASH][max(i - 2, 0)]
            dp[HOLD][i] = max(keep, buy); // @hold
        }
        return dp[CASH][n - 1]; // @answer
    }
};
