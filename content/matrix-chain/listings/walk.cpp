#include <algorithm>
#include <climits>
#include <functional>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    // A cheapest order, written with brackets, as in ((A0 A1) A2).
    string bestBrackets(vector<int>& dims) {
        int n = dims.size() - 1;
        vector dp(n, vector<long long>(n));
        for (int i = 0; i < n; i++) dp[i][i] = 0;
        for (int gap = 1; gap < n; gap++)
            for (int i = 0, j = gap; j < n; i++, j++) {
                long long best = LLONG_MAX;
                for (int k = i; k < j; k++)
                    best = min(best, dp[i][k] + dp[k + 1][j]
                        + 1LL * dims[i] * dims[k + 1] * dims[j + 1]);
                dp[i][j] = best;
            }

        function<string(int, int)> brackets = [&](int i, int j) { // @define
            if (i == j) return "A" + to_string(i); // @base
            int k = i; // @split
            while (dp[i][j] != dp[i][k] + dp[k + 1][j] // @split; left: dp[i][k]; right: dp[k + 1][j]
                + 1LL * dims[i] * dims[k + 1] * dims[j + 1]) k++; // @split
            return "(" + brackets(i, k) + " " + brackets(k + 1, j) + ")"; // @split; left: brackets(i, k); right: brackets(k + 1, j)
        };
        return brackets(0, n - 1); // @start
    }
};
