#include <algorithm>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int lastStoneWeightII(vector<int>& stones) {
        int n = stones.size();
        int total = accumulate(stones.begin(), stones.end(), 0);
        int half = total / 2;
        vector dp(n + 1, vector<int>(half + 1)); // @base
        for (int i = 1; i <= n; i++) {
            int x = stones[i - 1];
            for (int c = 0; c <= half; c++) {
                if (x > c) dp[i][c] = dp[i - 1][c]; // @heavy; leave: dp[i - 1][c]
                else dp[i][c] = max(dp[i - 1][c], // @choose; leave: dp[i - 1][c]
                    dp[i - 1][c - x] + x); // @choose; take: dp[i - 1][c - x] + x
            }
        }
        return total - 2 * dp[n][half]; // @answer
    }
};
