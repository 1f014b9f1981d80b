#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    vector<int> weights, values;
    vector<vector<int>> memo;

    int best(int i, int c) { // @call
        if (memo[i][c] >= 0) return memo[i][c]; // @hit
        if (i == 0) return memo[i][c] = 0; // @base
        int w = weights[i - 1], v = values[i - 1];
        if (w > c) return memo[i][c] = best(i - 1, c); // @heavy; leave: best(i - 1, c)
        int leave = best(i - 1, c); // @choose; leave: best(i - 1, c)
        int take = best(i - 1, c - w) + v; // @choose; take: best(i - 1, c - w) + v
        return memo[i][c] = max(leave, take); // @choose
    }

public:
    int knapsack(vector<int>& weights, vector<int>& values, int capacity) {
        this->weights = weights;
        this->values = values;
        // No bag is worth -1, so that can mean "not known yet".
        memo.assign(weights.size() + 1, vector<int>(capacity + 1, -1));
        return best(weights.size(), capacity);
    }
};
