#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int numDistinct(string s, string t) {
        int m = s.size(), n = t.size();
        // Unsigned, because cells that are no part of the answer may overflow.
        vector dp(m + 1, vector<unsigned>(n + 1)); // @start
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = j == 0 ? 1 : 0; // @base
                else if (s[i - 1] == t[j - 1])
                    dp[i][j] = dp[i - 1][j] + dp[i - 1][j - 1]; // @match; skip: dp[i - 1][j]; use: dp[i - 1][j - 1]
                else dp[i][j] = dp[i - 1][j]; // @differ; skip: dp[i - 1][j]
            }
        return dp[m][n]; // @answer
    }
};
