#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        int before = 0; // @base
        int last = nums[0]; // @first
        for (int i = 2; i <= n; i++) {
            int current = max(last, before + nums[i - 1]); // @choose; leave: last; take: before
            before = last;
            last = current;
        }
        return last; // @answer
    }
};
