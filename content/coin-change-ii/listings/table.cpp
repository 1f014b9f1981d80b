#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        int n = coins.size();
        // Unsigned, so that counts which the answer does not need can safely wrap round.
        vector dp(n + 1, vector<unsigned>(amount + 1)); // @base
        dp[0][0] = 1; // @base
        for (int i = 1; i <= n; i++) {
            int coin = coins[i - 1];
            for (int a = 0; a <= amount; a++) {
                dp[i][a] = dp[i - 1][a]; // @copy add; skip: dp[i - 1][a]
                if (coin <= a) // @add
                    dp[i][a] += dp[i][a - coin]; // @add; take: dp[i][a - coin]
            }
        }
        return dp[n][amount]; // @answer
    }
};
