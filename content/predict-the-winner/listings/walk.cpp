#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    // The end that is taken at each turn, when both players play their best.
    vector<string> bestMoves(vector<int>& nums) {
        int n = nums.size();
        vector dp(n, vector<long long>(n));
        for (int i = 0; i < n; i++) dp[i][i] = nums[i];
        for (int i = n - 2; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                long long left = nums[i] - dp[i + 1][j];
                long long right = nums[j] - dp[i][j - 1];
                dp[i][j] = max(left, right);
            }
        }

        vector<string> moves; // @start
        int i = 0, j = n - 1; // @start
        while (i < j) {
            if (dp[i][j] == nums[i] - dp[i + 1][j]) { // @left; left: dp[i + 1][j]
                moves.push_back("left"); // @left
                i++; // @left
            } else { // @right
                moves.push_back("right"); // @right
                j--; // @right
            }
        }
        moves.push_back("last"); // @base
        return moves; // @base
    }
};
