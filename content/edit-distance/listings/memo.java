class Solution {
    private String word1, word2;
    private Integer[][] memo;

    private int edits(int i, int j) { // @call
        if (memo[i][j] != null) return memo[i][j]; // @hit
        if (i == 0 || j == 0) return memo[i][j] = i == 0 ? j : i; // @base
        if (word1.charAt(i - 1) == word2.charAt(j - 1))
            return memo[i][j] = edits(i - 1, j - 1); // @match; keep: edits(i - 1, j - 1)
        int replaced = edits(i - 1, j - 1); // @edit; replace: edits(i - 1, j - 1)
        int deleted = edits(i - 1, j); // @edit; delete: edits(i - 1, j)
        int inserted = edits(i, j - 1); // @edit; insert: edits(i, j - 1)
        int best = Math.min(replaced, Math.min(deleted, inserted)); // @edit
        return memo[i][j] = 1 + best; // @edit
    }

    public int minDistance(String word1, String word2) {
        this.word1 = word1;
        this.word2 = word2;
        memo = new Integer[word1.length() + 1][word2.length() + 1];
        return edits(word1.length(), word2.length());
    }
}
