#include <algorithm>
#include <map>
#include <vector>
using namespace std;

class Solution {
    map<pair<int, int>, long long> memo;

    long long lead(vector<int>& nums, int i, int j) { // @call
        if (memo.count({i, j})) return memo[{i, j}]; // @hit
        if (i == j) return memo[{i, j}] = nums[i]; // @base
        long long left = nums[i] - lead(nums, i + 1, j); // @choose; left: lead(nums, i + 1, j)
        long long right = nums[j] - lead(nums, i, j - 1); // @choose; right: lead(nums, i, j - 1)
        return memo[{i, j}] = max(left, right); // @choose
    }

public:
    bool predictTheWinner(vector<int>& nums) {
        memo.clear();
        return lead(nums, 0, nums.size() - 1) >= 0;
    }
};
