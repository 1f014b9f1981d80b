#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int n = nums.size();
        vector<int> dp(n); // @start
        dp[0] = nums[0]; // @base
        for (int i = 1; i < n; i++)
            dp[i] = max(dp[i - 1] + nums[i], nums[i]); // @choose; extend: dp[i - 1]
        return *max_element(dp.begin(), dp.end()); // @answer
    }
};
