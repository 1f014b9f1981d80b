#include <algorithm>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
    vector<int> nums;
    unordered_map<int, int> memo;

    int best(int i) { // @call
        if (memo.count(i)) return memo[i]; // @hit
        if (i == 0) return memo[i] = 0; // @base
        if (i == 1) return memo[i] = nums[0]; // @first
        int leave = best(i - 1); // @choose; leave: best(i - 1)
        int take = best(i - 2) + nums[i - 1]; // @choose; take: best(i - 2)
        return memo[i] = max(leave, take); // @choose
    }

public:
    int rob(vector<int>& nums) {
        this->nums = nums;
        memo.clear();
        return best(nums.size());
    }
};
