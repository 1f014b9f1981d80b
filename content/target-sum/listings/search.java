class Solution {
    private int[] nums;
    private int target;

    private int ways(int i, int cur) { // @call
        if (i == nums.length) return cur == target ? 1 : 0; // @base
        int plus = ways(i + 1, cur + nums[i]); // @add; plus: ways(i + 1, cur + nums[i])
        int minus = ways(i + 1, cur - nums[i]); // @add; minus: ways(i + 1, cur - nums[i])
        return plus + minus; // @add
    }

    public int findTargetSumWays(int[] nums, int target) {
        this.nums = nums;
        this.target = target;
        return ways(0, 0);
    }
}
