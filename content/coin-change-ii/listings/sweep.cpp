#include <vector>
using namespace std;

class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, so that counts which the answer does not need can safely wrap round.
        vector<unsigned> dp(amount + 1); // @base
        dp[0] = 1; // @base
        for (int coin : coins)
            for (int a = coin; a <= amount; a++)
                dp[a] += dp[a - coin]; // @add; skip: dp[a]; take: dp[a - coin]
        return dp[amount]; // @answer
    }
};
