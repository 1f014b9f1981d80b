class Solution {
    private int[] nums;
    private Integer[] memo;

    private int best(int i) { // @call
        if (memo[i] != null) return memo[i]; // @hit
        if (i == 0) return memo[i] = 0; // @base
        if (i == 1) return memo[i] = nums[0]; // @first
        int leave = best(i - 1); // @choose; leave: best(i - 1)
        int take = best(i - 2) + nums[i - 1]; // @choose; take: best(i - 2)
        return memo[i] = Math.max(leave, take); // @choose
    }

    public int rob(int[] nums) {
        this.nums = nums;
        memo = new Integer[nums.length + 1];
        return best(nums.length);
    }
}
