#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
    string word1, word2;
    vector<vector<int>> memo; // -1 means not worked out yet.

    int edits(int i, int j) { // @call
        if (memo[i][j] != -1) return memo[i][j]; // @hit
        if (i == 0 || j == 0) return memo[i][j] = i == 0 ? j : i; // @base
        if (word1[i - 1] == word2[j - 1])
            return memo[i][j] = edits(i - 1, j - 1); // @match; keep: edits(i - 1, j - 1)
        int replaced = edits(i - 1, j - 1); // @edit; replace: edits(i - 1, j - 1)
        int deleted = edits(i - 1, j); // @edit; delete: edits(i - 1, j)
        int inserted = edits(i, j - 1); // @edit; insert: edits(i, j - 1)
        int best = min({replaced, deleted, inserted}); // @edit
        return memo[i][j] = 1 + best; // @edit
    }

public:
    int minDistance(string word1, string word2) {
        this->word1 = word1;
        this->word2 = word2;
        memo.assign(word1.size() + 1, vector<int>(word2.size() + 1, -1));
        return edits(word1.size(), word2.size());
    }
};
