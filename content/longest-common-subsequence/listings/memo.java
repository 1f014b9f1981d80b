class Solution {
    private String text1, text2;
    private Integer[][] memo;

    private int common(int i, int j) { // @call
        if (memo[i][j] != null) return memo[i][j]; // @hit
        if (i == 0 || j == 0) return memo[i][j] = 0; // @base
        if (text1.charAt(i - 1) == text2.charAt(j - 1))
            return memo[i][j] = common(i - 1, j - 1) + 1; // @match; join: common(i - 1, j - 1)
        int above = common(i - 1, j); // @differ; above: common(i - 1, j)
        int left = common(i, j - 1); // @differ; left: common(i, j - 1)
        return memo[i][j] = Math.max(above, left); // @differ
    }

    public int longestCommonSubsequence(String text1, String text2) {
        this.text1 = text1;
        this.text2 = text2;
        memo = new Integer[text1.length() + 1][text2.length() + 1];
        return common(text1.length(), text2.length());
    }
}
