#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        vector<long long> dp(n); // @start
        for (int j = 0; j < n; j++) dp[j] = nums[j]; // @base
        for (int i = n - 2; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                long long left = nums[i] - dp[j]; // @choose; left: dp[j]
                long long right = nums[j] - dp[j - 1]; // @choose; right: dp[j - 1]
                dp[j] = max(left, right); // @choose
            }
        }
        return dp[n - 1] >= 0; // @answer
    }
};
