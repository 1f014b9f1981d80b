class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int m = text1.length(), n = text2.length();
        int[] current = new int[n + 1]; // @start base
        for (int i = 1; i <= m; i++) {
            int[] previous = current; // @base
            current = new int[n + 1]; // @base
            for (int j = 1; j <= n; j++)
                if (text1.charAt(i - 1) == text2.charAt(j - 1))
                    current[j] = previous[j - 1] + 1; // @match; join: previous[j - 1]
                else
                    current[j] = Math.max(previous[j], current[j - 1]); // @differ; above: previous[j]; left: current[j - 1]
        }
        return current[n]; // @answer
    }
}
