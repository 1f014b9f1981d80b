#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
public:
    long long matrixChain(vector<int>& dims) {
        int n = dims.size() - 1;
        vector dp(n, vector<long long>(n)); // @start
        for (int i = 0; i < n; i++) dp[i][i] = 0; // @base
        for (int gap = 1; gap < n; gap++)
            for (int i = 0, j = gap; j < n; i++, j++) {
                long long best = LLONG_MAX;
                for (int k = i; k < j; k++) // @split
                    best = min(best, dp[i][k] + dp[k + 1][j] // @split; left: dp[i][k]; right: dp[k + 1][j]
                        + 1LL * dims[i] * dims[k + 1] * dims[j + 1]); // @split
                dp[i][j] = best; // @split
            }
        return dp[0][n - 1]; // @answer
    }
};
