#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    // Stands for infinity, with room to add 1.
    static constexpr int INF = 1'000'000'000;

public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> dp(amount + 1); // @start
        dp[0] = 0; // @base
        for (int a = 1; a <= amount; a++) {
            int best = INF; // @choose
            for (int coin : coins)
                if (coin <= a)
                    best = min(best, dp[a - coin] + 1); // @choose; coin: dp[a - coin]
            dp[a] = best; // @choose
        }
        return dp[amount] == INF ? -1 : dp[amount]; // @answer
    }
};
