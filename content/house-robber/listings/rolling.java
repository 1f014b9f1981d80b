class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        int before = 0; // @base
        int last = nums[0]; // @first
        for (int i = 2; i <= n; i++) {
            int current = Math.max(last, before + nums[i - 1]); // @choose; leave: last; take: before
            before = last;
            last = current;
        }
        return last; // @answer
    }
}
