#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
    string text1, text2;
    vector<vector<int>> memo; // -1 means not worked out yet.

    int common(int i, int j) { // @call
        if (memo[i][j] != -1) return memo[i][j]; // @hit
        if (i == 0 || j == 0) return memo[i][j] = 0; // @base
        if (text1[i - 1] == text2[j - 1])
            return memo[i][j] = common(i - 1, j - 1) + 1; // @match; join: common(i - 1, j - 1)
        int above = common(i - 1, j); // @differ; above: common(i - 1, j)
        int left = common(i, j - 1); // @differ; left: common(i, j - 1)
        return memo[i][j] = max(above, left); // @differ
    }

public:
    int longestCommonSubsequence(string text1, string text2) {
        this->text1 = text1;
        this->text2 = text2;
        memo.assign(text1.size() + 1, vector<int>(text2.size() + 1, -1));
        return common(text1.size(), text2.size());
    }
};
