#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    // Stands for infinity, with room to add 1.
    static constexpr int INF = 1'000'000'000;
    vector<int> coins;

    int fewest(int a) { // @call
        if (a == 0) return 0; // @base
        int best = INF;
        for (int coin : coins)
            if (coin <= a)
                best = min(best, fewest(a - coin) + 1); // @choose; coin: fewest(a - coin)
        return best; // @choose
    }

public:
    int coinChange(vector<int>& coins, int amount) {
        this->coins = coins;
        int count = fewest(amount);
        return count == INF ? -1 : count;
    }
};
