#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        int n = nums.size();
        vector<int> dp(n); // @start
        for (int i = 0; i < n; i++) {
            int best = 1; // @base
            for (int j = 0; j < i; j++)
                if (nums[j] < nums[i]) // @extend
                    best = max(best, dp[j] + 1); // @extend; extend: dp[j]
            dp[i] = best; // @base extend
        }
        return *max_element(dp.begin(), dp.end()); // @answer
    }
};
