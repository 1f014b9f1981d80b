class Solution {
    int ways(int i) { // @call
        if (i < 2) return 1; // @base
        return ways(i - 1) + ways(i - 2); // @add; one: ways(i - 1); two: ways(i - 2)
    }

public:
    int climbStairs(int n) {
        return ways(n);
    }
};
