#include <algorithm>
#include <climits>
#include <vector>
using namespace std;

class Solution {
    vector<int> dims;
    vector<vector<long long>> memo; // -1 means not worked out yet.

    long long cost(int i, int j) { // @call
        if (memo[i][j] != -1) return memo[i][j]; // @hit
        if (i == j) return memo[i][j] = 0; // @base
        long long best = LLONG_MAX;
        for (int k = i; k < j; k++) { // @split
            long long left = cost(i, k), right = cost(k + 1, j); // @split; left: cost(i, k); right: cost(k + 1, j)
            long long join = 1LL * dims[i] * dims[k + 1] * dims[j + 1]; // @split
            best = min(best, left + right + join); // @split
        }
        return memo[i][j] = best; // @split
    }

public:
    long long matrixChain(vector<int>& dims) {
        int n = dims.size() - 1;
        this->dims = dims;
        memo.assign(n, vector<long long>(n, -1));
        return cost(0, n - 1);
    }
};
