#include <algorithm>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
    // Stands for infinity, with room to add 1.
    static constexpr int INF = 1'000'000'000;
    vector<int> coins;
    unordered_map<int, int> memo;

    int fewest(int a) { // @call
        if (memo.count(a)) return memo[a]; // @hit
        if (a == 0) return memo[a] = 0; // @base
        int best = INF;
        for (int coin : coins)
            if (coin <= a)
                best = min(best, fewest(a - coin) + 1); // @choose; coin: fewest(a - coin)
        return memo[a] = best; // @choose
    }

public:
    int coinChange(vector<int>& coins, int amount) {
        this->coins = coins;
        memo.clear();
        int count = fewest(amount);
        return count == INF ? -1 : count;
    }
};
