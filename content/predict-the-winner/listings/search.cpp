#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    long long lead(vector<int>& nums, int i, int j) { // @call
        if (i == j) return nums[i]; // @base
        long long left = nums[i] - lead(nums, i + 1, j); // @choose; left: lead(nums, i + 1, j)
        long long right = nums[j] - lead(nums, i, j - 1); // @choose; right: lead(nums, i, j - 1)
        return max(left, right); // @choose
    }

public:
    bool predictTheWinner(vector<int>& nums) {
        return lead(nums, 0, nums.size() - 1) >= 0;
    }
};
