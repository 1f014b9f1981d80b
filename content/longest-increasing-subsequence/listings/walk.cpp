#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    // A longest increasing subsequence itself.
    vector<int> longestIncreasing(vector<int>& nums) {
        int n = nums.size();
        vector<int> dp(n);
        for (int i = 0; i < n; i++) {
            int best = 1;
            for (int j = 0; j < i; j++)
                if (nums[j] < nums[i])
                    best = max(best, dp[j] + 1);
            dp[i] = best;
        }

        vector<int> chain; // @start
        int i = max_element(dp.begin(), dp.end()) - dp.begin(); // @start
        while (dp[i] > 1) {
            chain.push_back(nums[i]); // @extend
            int j = 0; // @extend
            while (nums[j] >= nums[i] || dp[j] != dp[i] - 1) j++; // @extend; extend: dp[j]
            i = j; // @extend
        }
        chain.push_back(nums[i]); // @base
        reverse(chain.begin(), chain.end()); // @base
        return chain; // @base
    }
};
