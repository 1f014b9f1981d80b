#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int knapsack(vector<int>& weights, vector<int>& values, int capacity) {
        vector<int> dp(capacity + 1); // @base
        for (size_t i = 0; i < weights.size(); i++) {
            int w = weights[i], v = values[i];
            for (int c = capacity; c >= w; c--) {
                int leave = dp[c], take = dp[c - w] + v; // @choose; leave: dp[c]; take: dp[c - w] + v
                dp[c] = max(leave, take); // @choose
            }
        }
        return dp[capacity]; // @answer
    }
};
