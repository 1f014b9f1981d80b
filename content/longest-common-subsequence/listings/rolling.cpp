#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int m = text1.size(), n = text2.size();
        vector<int> previous(n + 1), current(n + 1); // @start base
        for (int i = 1; i <= m; i++) {
            previous.swap(current); // @base
            for (int j = 1; j <= n; j++)
                if (text1[i - 1] == text2[j - 1])
                    current[j] = previous[j - 1] + 1; // @match; join: previous[j - 1]
                else
                    current[j] = max(previous[j], current[j - 1]); // @differ; above: previous[j]; left: current[j - 1]
        }
        return current[n]; // @answer
    }
};
