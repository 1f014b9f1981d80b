import static java.lang.Math.max;
import static java.lang.Math.min;

class Solution {
    private int[] nums;
    private Long[][] memo;

    private long f(int i, int j) { // @call
        if (memo[i][j] != null) return memo[i][j]; // @hit
        if (j - i < 2) return memo[i][j] = (long) max(nums[i], nums[j]); // @base
        long left = nums[i] + min(f(i + 1, j - 1), f(i + 2, j)); // @choose; left: min(f(i + 1, j - 1), f(i + 2, j))
        long right = nums[j] + min(f(i + 1, j - 1), f(i, j - 2)); // @choose; right: min(f(i + 1, j - 1), f(i, j - 2))
        return memo[i][j] = max(left, right); // @choose
    }

    public boolean predictTheWinner(int[] nums) {
        this.nums = nums;
        memo = new Long[nums.length][nums.length];
        long total = 0;
        for (int x : nums) total += x;
        return 2 * f(0, nums.length - 1) >= total;
    }
}
