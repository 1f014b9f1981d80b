#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int findLength(vector<int>& nums1, vector<int>& nums2) {
        int m = nums1.size(), n = nums2.size(), best = 0;
        vector dp(m + 1, vector<int>(n + 1)); // @start
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = 0; // @base
                else if (nums1[i - 1] == nums2[j - 1])
                    dp[i][j] = dp[i - 1][j - 1] + 1; // @match; extend: dp[i - 1][j - 1]
                else dp[i][j] = 0; // @differ
                best = max(best, dp[i][j]);
            }
        return best; // @answer
    }
};
