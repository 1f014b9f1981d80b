// Right solutions, in the styles that learners write.

export const winner = (body) =>
  `class Solution:\n    def predictTheWinner(self, nums: List[int]) -> bool:${body.replaceAll('\n', '\n        ')}`;
const ways = (body) =>
  `class Solution:\n    def findTargetSumWays(self, nums: List[int], target: int) -> int:${body.replaceAll('\n', '\n        ')}`;

export const WINNER = {
  'a 2-D list': winner(`
n = len(nums)
dp = [[0] * n for _ in range(n)]
for i in range(n):
    dp[i][i] = nums[i]
for i in range(n - 2, -1, -1):
    for j in range(i + 1, n):
        dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
return dp[0][-1] >= 0`),
  'one row': winner(`
row = nums[:]
for i in reversed(range(len(nums))):
    for j in range(i + 1, len(nums)):
        row[j] = max(nums[i] - row[j], nums[j] - row[j - 1])
return row[-1] >= 0`),
  'half-open ranges, by length': winner(`
n = len(nums)
gain = [[0] * (n + 1) for _ in range(n + 1)]
for size in range(1, n + 1):
    for a in range(n - size + 1):
        b = a + size
        gain[a][b] = max(nums[a] - gain[a + 1][b], nums[b - 1] - gain[a][b - 1])
return gain[0][n] >= 0`),
  'own total from prefix sums': winner(`
n = len(nums)
before = [0]
for x in nums:
    before.append(before[-1] + x)
best = [[0] * n for _ in nums]
for j in range(n):
    best[j][j] = nums[j]
    for i in range(j - 1, -1, -1):
        best[i][j] = before[j + 1] - before[i] - min(best[i + 1][j], best[i][j - 1])
return 2 * best[0][n - 1] >= sum(nums)`),
  'own total under lru_cache': winner(`
@functools.lru_cache(maxsize=None)
def mine(i, j):
    if i > j:
        return 0
    left = nums[i] + min(mine(i + 1, j - 1), mine(i + 2, j))
    right = nums[j] + min(mine(i + 1, j - 1), mine(i, j - 2))
    return max(left, right)
return 2 * mine(0, len(nums) - 1) >= sum(nums)`),
  'player 1’s lead, whoever moves': winner(`
n = len(nums)
dp = [[0] * n for _ in nums]
for i in range(n - 1, -1, -1):
    for j in range(i, n):
        sign = 1 if (n - (j - i + 1)) % 2 == 0 else -1
        if i == j:
            dp[i][j] = sign * nums[i]
        else:
            dp[i][j] = (max if sign > 0 else min)(sign * nums[i] + dp[i + 1][j], sign * nums[j] + dp[i][j - 1])
return dp[0][n - 1] >= 0`),
  'player 1’s total, whoever moves': winner(`
n = len(nums)
@cache
def f(i, j):
    if i > j:
        return 0
    if (n - (j - i + 1)) % 2 == 0:
        return max(nums[i] + f(i + 1, j), nums[j] + f(i, j - 1))
    return min(f(i + 1, j), f(i, j - 1))
return 2 * f(0, n - 1) >= sum(nums)`),
  'a memo on self, under the old name': `class Solution(object):
    def PredictTheWinner(self, nums):
        self.seen = {}
        self.nums = nums
        return self.go(0, len(nums) - 1) >= 0

    def go(self, i, j):
        if (i, j) not in self.seen:
            if i == j:
                self.seen[i, j] = self.nums[i]
            else:
                self.seen[i, j] = max(self.nums[i] - self.go(i + 1, j), self.nums[j] - self.go(i, j - 1))
        return self.seen[i, j]`,
  'a table passed as an argument, in bare functions': `def fill(t, a, i, j):
    if t[i][j] is None:
        t[i][j] = a[i] if i == j else max(a[i] - fill(t, a, i + 1, j), a[j] - fill(t, a, i, j - 1))
    return t[i][j]

def predict_the_winner(a):
    return fill([[None] * len(a) for _ in a], a, 0, len(a) - 1) >= 0`,
  'a cached method': `class Solution:
    def predictTheWinner(self, nums):
        return self.lead(tuple(nums)) >= 0

    @cache
    def lead(self, rest):
        return max(rest[0] - self.lead(rest[1:]), rest[-1] - self.lead(rest[:-1])) if rest else 0`,
  'plain recursion': winner(`
def lead(i, j):
    return nums[i] if i == j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
return len(nums) % 2 == 0 or lead(0, len(nums) - 1) >= 0`),
};

const GOAL = `
total = sum(nums)
if abs(target) > total or (total + target) % 2:
    return 0
goal = (total + target) // 2`;

export const WAYS = {
  'one row': ways(`${GOAL}
dp = [0] * (goal + 1)
dp[0] = 1
for x in nums:
    for s in range(goal, x - 1, -1):
        dp[s] += dp[s - x]
return dp[goal]`),
  'n + 1 rows': ways(`${GOAL}
n = len(nums)
dp = [[0] * (goal + 1) for _ in range(n + 1)]
dp[0][0] = 1
for i in range(1, n + 1):
    for s in range(goal + 1):
        dp[i][s] = dp[i - 1][s]
        if s >= nums[i - 1]:
            dp[i][s] += dp[i - 1][s - nums[i - 1]]
return dp[-1][-1]`),
  'n rows': ways(`${GOAL}
dp = [[0] * (goal + 1) for _ in nums]
dp[0][0] = 1
if nums[0] <= goal:
    dp[0][nums[0]] += 1
for i in range(1, len(nums)):
    for s in range(goal + 1):
        dp[i][s] = dp[i - 1][s] + (dp[i - 1][s - nums[i]] if s >= nums[i] else 0)
return dp[-1][goal]`),
  'the minus set, sorted': ways(`
nums.sort(reverse=True)
twice = sum(nums) - target
if twice < 0 or twice & 1:
    return 0
f = [1] + [0] * (twice // 2)
for x in nums:
    for s in reversed(range(x, len(f))):
        f[s] = f[s] + f[s - x]
return f[-1]`),
  'rows % 2': ways(`${GOAL}
dp = [[1] + [0] * goal, [0] * (goal + 1)]
for i, x in enumerate(nums):
    for s in range(goal + 1):
        dp[(i + 1) % 2][s] = dp[i % 2][s] + (dp[i % 2][s - x] if s >= x else 0)
return dp[len(nums) % 2][goal]`),
  'rows swapped': ways(`${GOAL}
old, new = [1] + [0] * goal, [0] * (goal + 1)
for x in nums:
    for s in range(goal + 1):
        new[s] = old[s] + (old[s - x] if s >= x else 0)
    old, new = new, old
return old[goal]`),
  'a row from a comprehension': ways(`${GOAL}
dp = [1] + [0] * goal
for x in nums:
    dp = [dp[s] + (dp[s - x] if s >= x else 0) for s in range(goal + 1)]
return dp[goal]`),
  'offset sums, rebound': ways(`
total = sum(nums)
if abs(target) > total:
    return 0
dp = [0] * (2 * total + 1)
dp[total] = 1
for x in nums:
    nxt = [0] * (2 * total + 1)
    for s in range(2 * total + 1):
        if dp[s]:
            nxt[s + x] += dp[s]
            nxt[s - x] += dp[s]
    dp = nxt
return dp[total + target]`),
  'a defaultdict each round': ways(`
counts = {0: 1}
for x in nums:
    step = defaultdict(int)
    for total, count in counts.items():
        step[total + x] += count
        step[total - x] += count
    counts = step
return counts.get(target, 0)`),
  'a list of Counters': ways(`
dp = [collections.Counter() for _ in range(len(nums) + 1)]
dp[0][0] = 1
for i, x in enumerate(nums):
    for total in dp[i]:
        for sign in (1, -1):
            dp[i + 1][total + sign * x] += dp[i][total]
return dp[-1][target]`),
  'a memo in a closure': ways(`
memo = {}
def go(i, total):
    if i == len(nums):
        return int(total == target)
    if (i, total) in memo:
        return memo[(i, total)]
    memo[(i, total)] = go(i + 1, total + nums[i]) + go(i + 1, total - nums[i])
    return memo[(i, total)]
return go(0, 0)`),
  'a cached lambda, with self and no class': `def findTargetSumWays(self, nums, S):
    f = cache(lambda i, s: f(i + 1, s - nums[i]) + f(i + 1, s + nums[i]) if i < len(nums) else int(s == 0))
    return f(0, S)`,
  'bits of an integer': ways(`${GOAL}
packed = 1
for x in nums:
    packed += packed << (32 * x)
return packed >> (32 * goal) & 0xFFFFFFFF`),
  'a set': ways(`
states = {(0, 0)}
half = len(nums) // 2
for bit, x in enumerate(nums[:half]):
    states = {(mask | plus << bit, s + (x if plus else -x)) for mask, s in states for plus in (0, 1)}
left = Counter(s for _, s in states)
return sum(left[target - sum(signs)] for signs in product(*((x, -x) for x in nums[half:])))`),
};
