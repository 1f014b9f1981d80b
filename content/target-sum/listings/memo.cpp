#include <map>
#include <vector>
using namespace std;

class Solution {
    vector<int> nums;
    int target;
    map<pair<size_t, int>, int> memo;

    int ways(size_t i, int cur) { // @call
        if (memo.count({i, cur})) return memo[{i, cur}]; // @hit
        if (i == nums.size()) return memo[{i, cur}] = cur == target; // @base
        int plus = ways(i + 1, cur + nums[i]); // @add; plus: ways(i + 1, cur + nums[i])
        int minus = ways(i + 1, cur - nums[i]); // @add; minus: ways(i + 1, cur - nums[i])
        return memo[{i, cur}] = plus + minus; // @add
    }

public:
    int findTargetSumWays(vector<int>& nums, int target) {
        this->nums = nums;
        this->target = target;
        memo.clear();
        return ways(0, 0);
    }
};
