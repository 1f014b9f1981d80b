#include <algorithm>
#include <map>
#include <numeric>
#include <vector>
using namespace std;

class Solution {
    vector<int> nums;
    map<pair<int, int>, long long> memo;

    long long f(int i, int j) { // @call
        if (memo.count({i, j})) return memo[{i, j}]; // @hit
        if (j - i < 2) return memo[{i, j}] = max(nums[i], nums[j]); // @base
        auto left = nums[i] + min(f(i + 1, j - 1), f(i + 2, j)); // @choose; left: min(f(i + 1, j - 1), f(i + 2, j))
        auto right = nums[j] + min(f(i + 1, j - 1), f(i, j - 2)); // @choose; right: min(f(i + 1, j - 1), f(i, j - 2))
        return memo[{i, j}] = max(left, right); // @choose
    }

public:
    bool predictTheWinner(vector<int>& nums) {
        this->nums = nums;
        memo.clear();
        return 2 * f(0, nums.size() - 1) >= accumulate(nums.begin(), nums.end(), 0LL);
    }
};
