#include <vector>
using namespace std;

class Solution {
    vector<int> nums;
    int target;

    int ways(size_t i, int cur) { // @call
        if (i == nums.size()) return cur == target ? 1 : 0; // @base
        int plus = ways(i + 1, cur + nums[i]); // @add; plus: ways(i + 1, cur + nums[i])
        int minus = ways(i + 1, cur - nums[i]); // @add; minus: ways(i + 1, cur - nums[i])
        return plus + minus; // @add
    }

public:
    int findTargetSumWays(vector<int>& nums, int target) {
        this->nums = nums;
        this->target = target;
        return ways(0, 0);
    }
};
