#include <unordered_map>
using namespace std;

class Solution {
    unordered_map<int, int> memo;

    int ways(int i) { // @call
        if (memo.count(i)) return memo[i]; // @hit
        if (i < 2) return memo[i] = 1; // @base
        return memo[i] = ways(i - 1) + ways(i - 2); // @add; one: ways(i - 1); two: ways(i - 2)
    }

public:
    int climbStairs(int n) {
        return ways(n);
    }
};
