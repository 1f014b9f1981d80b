#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    // What happens in each column of a best alignment, from left to right.
    vector<string> fewestEdits(string word1, string word2) {
        int m = word1.size(), n = word2.size();
        vector dp(m + 1, vector<int>(n + 1));
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = i == 0 ? j : i;
                else if (word1[i - 1] == word2[j - 1])
                    dp[i][j] = dp[i - 1][j - 1];
                else
                    dp[i][j] = 1 + min({dp[i - 1][j - 1],
                        dp[i - 1][j], dp[i][j - 1]});
            }

        vector<string> edits; // @start
        int i = m, j = n; // @start
        while (i > 0 && j > 0) {
            if (word1[i - 1] == word2[j - 1]) { // @keep
                edits.push_back("keep"); i--; j--; // @keep
            } else if (dp[i][j] == dp[i - 1][j - 1] + 1) { // @replace; replace: dp[i - 1][j - 1]
                edits.push_back("replace"); i--; j--; // @replace
            } else if (dp[i][j] == dp[i - 1][j] + 1) { // @delete; delete: dp[i - 1][j]
                edits.push_back("delete"); i--; // @delete
            } else { // @insert
                edits.push_back("insert"); j--; // @insert
            }
        }
        for (; i > 0; i--) edits.push_back("delete"); // @base
        for (; j > 0; j--) edits.push_back("insert"); // @base
        reverse(edits.begin(), edits.end()); // @base
        return edits; // @base
    }
};
