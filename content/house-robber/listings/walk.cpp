#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    // The houses of a best plan, counted from 1.
    vector<int> housesToRob(vector<int>& nums) {
        int n = nums.size();
        vector<int> dp(n + 1);
        dp[0] = 0;
        dp[1] = nums[0];
        for (int i = 2; i <= n; i++) {
            int leave = dp[i - 1];
            int take = dp[i - 2] + nums[i - 1];
            dp[i] = max(leave, take);
        }

        vector<int> houses; // @start
        int i = n; // @start
        while (i > 0) {
            if (i > 1 && dp[i] == dp[i - 1]) { // @leave; leave: dp[i - 1]
                i -= 1; // @leave
            } else { // @take
                houses.push_back(i); // @take
                i -= 2; // @take
            }
        }
        reverse(houses.begin(), houses.end()); // @base
        return houses; // @base
    }
};
