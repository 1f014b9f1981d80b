#include <map>
#include <vector>
using namespace std;

class Solution {
    vector<int> nums;
    int target;
    map<pair<size_t, int>, int> memo;

    int ways(size_t i, int sum) { // @call
        if (memo.count({i, sum})) return memo[{i, sum}]; // @hit
        if (i == nums.size()) return memo[{i, sum}] = sum == target; // @base
        int plus = ways(i + 1, sum + nums[i]); // @add; plus: ways(i + 1, sum + nums[i])
        int minus = ways(i + 1, sum - nums[i]); // @add; minus: ways(i + 1, sum - nums[i])
        return memo[{i, sum}] = plus + minus; // @add
    }

public:
    int findTargetSumWays(vector<int>& nums, int target) {
        this->nums = nums;
        this->target = target;
        memo.clear();
        return ways(0, 0);
    }
};
