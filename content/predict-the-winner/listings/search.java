class Solution {
    private long lead(int[] nums, int i, int j) { // @call
        if (i == j) return nums[i]; // @base
        long left = nums[i] - lead(nums, i + 1, j); // @choose; left: lead(nums, i + 1, j)
        long right = nums[j] - lead(nums, i, j - 1); // @choose; right: lead(nums, i, j - 1)
        return Math.max(left, right); // @choose
    }

    public boolean predictTheWinner(int[] nums) {
        return lead(nums, 0, nums.length - 1) >= 0;
    }
}
