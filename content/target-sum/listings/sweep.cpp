#include <cstdlib>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total || (target + total) % 2 == 1) return 0;
        int capacity = (target + total) / 2;
        vector<long long> dp(capacity + 1); // @base
        dp[0] = 1; // @base
        for (int x : nums)
            for (int s = capacity; s >= x; s--)
                dp[s] += dp[s - x]; // @add; skip: dp[s]; take: dp[s - x]
        return dp[capacity]; // @answer
    }
};
