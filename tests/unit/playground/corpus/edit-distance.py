# right: suffix table
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        d = [[m - i + n - j for j in range(n + 1)] for i in range(m + 1)]
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                swap = d[i + 1][j + 1] + (word1[i] != word2[j])
                d[i][j] = min(swap, d[i + 1][j] + 1, d[i][j + 1] + 1)
        return d[0][0]


# wrong: bases of 0
# m - i + n - j => 0

# wrong: paying for a match
# (word1[i] != word2[j]) => 1

# wrong: no replacement
# (word1[i] != word2[j]) => (0 if word1[i] == word2[j] else inf)


# right: two rows, transposed
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        prev = list(range(len(word1) + 1))
        for b in word2:
            cur = [prev[0] + 1]
            for k, a in enumerate(word1):
                cur.append(prev[k] if a == b else 1 + min(prev[k], prev[k + 1], cur[k]))
            prev = cur
        return prev[-1]


# right: a cached method on slices
class Solution:
    @cache
    def minDistance(self, word1: str, word2: str) -> int:
        if not word1 or not word2:
            return len(word1) + len(word2)
        a, b, go = word1[1:], word2[1:], self.minDistance
        if word1[0] == word2[0]:
            return go(a, b)
        return 1 + min(go(a, b), go(a, word2), go(word1, b))


# right: breadth-first search
class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        queue, seen = deque([(0, 0, 0)]), set()
        while queue:
            i, j, edits = queue.popleft()
            while i < len(word1) and j < len(word2) and word1[i] == word2[j]:
                i, j = i + 1, j + 1
            if (i, j) == (len(word1), len(word2)):
                return edits
            for a, b in (i + 1, j), (i, j + 1), (i + 1, j + 1):
                if a <= len(word1) and b <= len(word2) and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, edits + 1))
