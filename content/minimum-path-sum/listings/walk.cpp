#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    // The row and column of each cell on a cheapest path, from the top left.
    vector<vector<int>> cheapestPath(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> dp(m, vector<int>(n));
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (i == 0 && j == 0) dp[i][j] = grid[i][j];
                else if (i == 0) dp[i][j] = dp[i][j - 1] + grid[i][j];
                else if (j == 0) dp[i][j] = dp[i - 1][j] + grid[i][j];
                else {
                    int best = min(dp[i - 1][j], dp[i][j - 1]);
                    dp[i][j] = best + grid[i][j];
                }
            }
        }

        int i = m - 1, j = n - 1; // @start
        vector<vector<int>> path = {{i, j}}; // @start
        while (i > 0 || j > 0) {
            if (j == 0 || (i > 0 && dp[i - 1][j] <= dp[i][j - 1])) i--; // @above; above: dp[i - 1][j]; left: dp[i][j - 1]
            else j--; // @left
            path.push_back({i, j}); // @above left
        }
        reverse(path.begin(), path.end()); // @base
        return path; // @base
    }
};
