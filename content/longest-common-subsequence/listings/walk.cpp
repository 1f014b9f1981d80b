#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    // A longest common subsequence itself.
    string commonLetters(string text1, string text2) {
        int m = text1.size(), n = text2.size();
        vector dp(m + 1, vector<int>(n + 1));
        for (int i = 0; i <= m; i++)
            for (int j = 0; j <= n; j++) {
                if (i == 0 || j == 0) dp[i][j] = 0;
                else if (text1[i - 1] == text2[j - 1])
                    dp[i][j] = dp[i - 1][j - 1] + 1;
                else
                    dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]);
            }

        string letters; // @start
        int i = m, j = n; // @start
        while (i > 0 && j > 0) {
            if (text1[i - 1] == text2[j - 1]) { // @join
                letters += text1[i - 1]; // @join
                i--; j--; // @join
            } else if (dp[i - 1][j] >= dp[i][j - 1]) i--; // @above; above: dp[i - 1][j]; left: dp[i][j - 1]
            else j--; // @left
        }
        reverse(letters.begin(), letters.end()); // @base
        return letters; // @base
    }
};
