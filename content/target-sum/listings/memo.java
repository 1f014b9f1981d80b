import java.util.HashMap;
import java.util.Map;

class Solution {
    private int[] nums;
    private int target;
    private Map<String, Integer> memo;

    private int ways(int i, int cur) { // @call
        String key = i + "," + cur;
        if (memo.containsKey(key)) return memo.get(key); // @hit
        if (i == nums.length) {
            memo.put(key, cur == target ? 1 : 0); // @base
        } else {
            int plus = ways(i + 1, cur + nums[i]); // @add; plus: ways(i + 1, cur + nums[i])
            int minus = ways(i + 1, cur - nums[i]); // @add; minus: ways(i + 1, cur - nums[i])
            memo.put(key, plus + minus); // @add
        }
        return memo.get(key); // @end
    }

    public int findTargetSumWays(int[] nums, int target) {
        this.nums = nums;
        this.target = target;
        memo = new HashMap<>();
        return ways(0, 0);
    }
}
