#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> v(n, 1); // @start
        copy(nums.begin(), nums.end(), v.begin() + 1); // @start
        vector dp(n - 1, vector<int>(n)); // @start
        for (int i = 0; i < n - 1; i++) dp[i][i + 1] = 0; // @base
        for (int gap = 2; gap < n; gap++)
            for (int i = 0, j = gap; j < n; i++, j++) {
                int best = 0;
                for (int k = i + 1; k < j; k++) // @last
                    best = max(best, dp[i][k] + dp[k][j] // @last; left: dp[i][k]; right: dp[k][j]
                        + v[i] * v[k] * v[j]); // @last
                dp[i][j] = best; // @last
            }
        return dp[0][n - 1]; // @answer
    }
};
