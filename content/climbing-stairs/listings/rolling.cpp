class Solution {
public:
    int climbStairs(int n) {
        int before = 1, last = 1; // @base
        for (int i = 2; i <= n; i++) {
            int current = last + before; // @add; one: last; two: before
            before = last;
            last = current;
        }
        return last; // @answer
    }
};
