#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> dp(m, vector<int>(n)); // @start
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (i == 0 && j == 0) dp[i][j] = grid[i][j]; // @base
                else if (i == 0) dp[i][j] = dp[i][j - 1] + grid[i][j]; // @top; left: dp[i][j - 1]
                else if (j == 0) dp[i][j] = dp[i - 1][j] + grid[i][j]; // @side; above: dp[i - 1][j]
                else {
                    int best = min(dp[i - 1][j], dp[i][j - 1]); // @choose; above: dp[i - 1][j]; left: dp[i][j - 1]
                    dp[i][j] = best + grid[i][j]; // @choose
                }
            }
        }
        return dp[m - 1][n - 1]; // @answer
    }
};
