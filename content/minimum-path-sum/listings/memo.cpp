#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    vector<vector<int>> grid;
    vector<vector<int>> memo; // -1 means not worked out yet.

    int cheapest(int i, int j) { // @call
        if (memo[i][j] != -1) return memo[i][j]; // @hit
        if (i == 0 && j == 0) return memo[i][j] = grid[i][j]; // @base
        if (i == 0) return memo[i][j] = cheapest(i, j - 1) + grid[i][j]; // @top; left: cheapest(i, j - 1)
        if (j == 0) return memo[i][j] = cheapest(i - 1, j) + grid[i][j]; // @side; above: cheapest(i - 1, j)
        int above = cheapest(i - 1, j); // @choose; above: cheapest(i - 1, j)
        int left = cheapest(i, j - 1); // @choose; left: cheapest(i, j - 1)
        return memo[i][j] = min(above, left) + grid[i][j]; // @choose
    }

public:
    int minPathSum(vector<vector<int>>& grid) {
        this->grid = grid;
        memo.assign(grid.size(), vector<int>(grid[0].size(), -1));
        return cheapest(grid.size() - 1, grid[0].size() - 1);
    }
};
