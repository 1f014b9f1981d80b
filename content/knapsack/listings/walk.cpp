#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    // The items in a best bag, counted from 1. The last item comes first.
    vector<int> itemsToPack(vector<int>& weights, vector<int>& values, int capacity) {
        int n = weights.size();
        vector dp(n + 1, vector<int>(capacity + 1));
        for (int i = 1; i <= n; i++) {
            int w = weights[i - 1], v = values[i - 1];
            for (int c = 0; c <= capacity; c++) {
                if (w > c) dp[i][c] = dp[i - 1][c];
                else dp[i][c] = max(dp[i - 1][c],
                    dp[i - 1][c - w] + v);
            }
        }

        vector<int> bag; // @start
        int c = capacity; // @start
        for (int i = n; i > 0; i--) {
            if (dp[i][c] == dp[i - 1][c]) continue; // @leave; leave: dp[i - 1][c]
            bag.push_back(i); // @take
            c -= weights[i - 1]; // @take
        }
        return bag; // @base
    }
};
