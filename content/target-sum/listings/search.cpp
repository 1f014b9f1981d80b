#include <vector>
using namespace std;

class Solution {
    vector<int> nums;
    int target;

    int ways(size_t i, int sum) { // @call
        if (i == nums.size()) return sum == target ? 1 : 0; // @base
        int plus = ways(i + 1, sum + nums[i]); // @add; plus: ways(i + 1, sum + nums[i])
        int minus = ways(i + 1, sum - nums[i]); // @add; minus: ways(i + 1, sum - nums[i])
        return plus + minus; // @add
    }

public:
    int findTargetSumWays(vector<int>& nums, int target) {
        this->nums = nums;
        this->target = target;
        return ways(0, 0);
    }
};
