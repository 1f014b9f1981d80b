#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    // Stands for infinity, with room to add 1.
    static constexpr int INF = 1'000'000'000;

public:
    // The coins to pay with. The list is empty if the amount cannot be made.
    vector<int> fewestCoins(vector<int>& coins, int amount) {
        vector<int> dp(amount + 1);
        dp[0] = 0;
        for (int a = 1; a <= amount; a++) {
            int best = INF;
            for (int coin : coins)
                if (coin <= a)
                    best = min(best, dp[a - coin] + 1);
            dp[a] = best;
        }

        vector<int> paid; // @start
        if (dp[amount] == INF) return paid; // @start
        int a = amount; // @start
        while (a > 0)
            for (int coin : coins)
                if (coin <= a && dp[a - coin] + 1 == dp[a]) { // @coin; coin: dp[a - coin]
                    paid.push_back(coin); // @coin
                    a -= coin; // @coin
                    break;
                }
        return paid; // @base
    }
};
