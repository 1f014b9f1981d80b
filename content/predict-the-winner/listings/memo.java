class Solution {
    private Long[][] memo;

    private long lead(int[] nums, int i, int j) { // @call
        if (memo[i][j] != null) return memo[i][j]; // @hit
        if (i == j) return memo[i][j] = (long) nums[i]; // @base
        long left = nums[i] - lead(nums, i + 1, j); // @choose; left: lead(nums, i + 1, j)
        long right = nums[j] - lead(nums, i, j - 1); // @choose; right: lead(nums, i, j - 1)
        return memo[i][j] = Math.max(left, right); // @choose
    }

    public boolean predictTheWinner(int[] nums) {
        memo = new Long[nums.length][nums.length];
        return lead(nums, 0, nums.length - 1) >= 0;
    }
}
