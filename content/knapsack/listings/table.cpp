#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int knapsack(vector<int>& weights, vector<int>& values, int capacity) {
        int n = weights.size();
        vector dp(n + 1, vector<int>(capacity + 1)); // @base
        for (int i = 1; i <= n; i++) {
            int w = weights[i - 1], v = values[i - 1];
            for (int c = 0; c <= capacity; c++) {
                if (w > c) dp[i][c] = dp[i - 1][c]; // @heavy; leave: dp[i - 1][c]
                else dp[i][c] = max(dp[i - 1][c], // @choose; leave: dp[i - 1][c]
                    dp[i - 1][c - w] + v); // @choose; take: dp[i - 1][c - w] + v
            }
        }
        return dp[n][capacity]; // @answer
    }
};
