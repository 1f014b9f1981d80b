#include <vector>
using namespace std;

class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int m = obstacleGrid.size(), n = obstacleGrid[0].size();
        // Unsigned, because a dead end's count may overflow though the answer fits.
        vector<vector<unsigned>> dp(m, vector<unsigned>(n)); // @start
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (obstacleGrid[i][j] == 1) dp[i][j] = 0; // @blocked
                else if (i == 0 && j == 0) dp[i][j] = 1; // @base
                else if (i == 0) dp[i][j] = dp[i][j - 1]; // @top; left: dp[i][j - 1]
                else if (j == 0) dp[i][j] = dp[i - 1][j]; // @side; above: dp[i - 1][j]
                else dp[i][j] = dp[i - 1][j] + dp[i][j - 1]; // @both; above: dp[i - 1][j]; left: dp[i][j - 1]
            }
        }
        return dp[m - 1][n - 1]; // @answer
    }
};
