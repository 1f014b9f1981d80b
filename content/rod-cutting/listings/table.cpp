#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rodCutting(vector<int>& prices) {
        int n = prices.size();
        vector<int> dp(n + 1); // @start
        dp[0] = 0; // @base
        for (int j = 1; j <= n; j++) {
            int best = 0; // @choose
            for (int k = 1; k <= j; k++)
                best = max(best, prices[k - 1] + dp[j - k]); // @choose; piece: dp[j - k]
            dp[j] = best; // @choose
        }
        return dp[n]; // @answer
    }
};
