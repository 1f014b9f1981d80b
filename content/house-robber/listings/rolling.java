class Solution {
    public int rob(int[] nums) {
        int n = nums.length;
        int current = 0; // @base
        int last = current; // @first
        current = nums[0]; // @first
        for (int i = 2; i <= n; i++) {
            int before = last; // @choose
            last = current; // @choose
            current = Math.max(last, before + nums[i - 1]); // @choose; leave: last; take: before
        }
        return current; // @answer
    }
}
