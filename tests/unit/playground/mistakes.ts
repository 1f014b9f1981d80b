// Wrong solutions, most of them one edit away from a right one.
import { WAYS, WINNER, winner } from './solutions';

export function edit(source, from, to) {
  if (!source.includes(from)) throw new Error(`"${from}" is not in the solution`);
  return source.replace(from, to);
}

const table = WINNER['a 2-D list'];
const GREEDY = `
rest, lead, sign = nums[:], 0, 1
while rest:
    lead += sign * (rest.pop(0) if rest[0] >= rest[-1] else rest.pop())
    sign = -sign
return lead >= 0`;

/** Each with what is seen in the run of its failing input. */
export const WRONG_WINNER = {
  'always the larger end': [winner(GREEDY), []],
  'the larger end, then odd against even': [
    winner(`
if len(nums) % 2 == 0:
    return True
rest = nums[:]
first = rest.pop(0) if rest[0] >= rest[-1] else rest.pop()
return first >= abs(sum(rest[::2]) - sum(rest[1::2]))`),
    [],
  ],
  'half rounded down, with no word for a sum': [
    edit(
      WINNER['own total from prefix sums'],
      '2 * best[0][n - 1] >= sum(nums)',
      'best[0][n - 1] >= before[n] // 2',
    ),
    [],
  ],
  'half rounded down, from player 1’s side': [
    edit(
      WINNER['player 1’s total, whoever moves'],
      '2 * f(0, n - 1) >= sum(nums)',
      'f(0, n - 1) >= sum(nums) // 2',
    ),
    [],
  ],
  'a cell that is still None': [
    edit(edit(table, '[[0] * n', '[[None] * n'), 'range(n - 2, -1, -1)', 'range(n - 1)'),
    ['none'],
  ],
  'player 1 always wins': [winner('\nreturn True'), []],
  'a tie loses': [edit(table, '>= 0', '> 0'), []],
  'the opponent’s lead added': [
    edit(edit(table, '- dp[i + 1]', '+ dp[i + 1]'), '- dp[i][j', '+ dp[i][j'),
    [],
  ],
  'the neighbours swapped': [
    edit(
      table,
      'nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1]',
      'nums[i] - dp[i][j - 1], nums[j] - dp[i + 1][j]',
    ),
    [],
  ],
  'rows from the top': [edit(table, 'range(n - 2, -1, -1)', 'range(n - 1)'), ['unfilled']],
  'the diagonal left at 0': [edit(table, 'dp[i][i] = nums[i]', 'pass'), []],
  'max for the opponent': [WINNER['own total under lru_cache'].replaceAll('min(', 'max('), []],
  'a number too many dropped': [
    edit(WINNER['own total under lru_cache'], 'mine(i + 2, j)', 'mine(i + 2, j - 1)'),
    [],
  ],
  'the lead against half the sum': [edit(table, '>= 0', '>= sum(nums) / 2'), []],
  'a tie loses, in a table of another kind': [
    edit(WINNER['player 1’s lead, whoever moves'], '>= 0', '> 0'),
    [],
  ],
  'a tie loses, in a table of own totals': [
    edit(WINNER['own total from prefix sums'], '>= sum', '> sum'),
    [],
  ],
};

const [row, rows] = [WAYS['one row'], WAYS['n + 1 rows']];

export const WRONG_WAYS = {
  'no guard below −sum': [edit(row, 'abs(target)', 'target'), []],
  'the first row set by hand': [edit(WAYS['n rows'], '+= 1', '= 1'), []],
  'the fit tests the previous number': [
    edit(WAYS['n rows'], 's >= nums[i]', 's >= nums[i - 1]'),
    ['wrapped'],
  ],
  'a negative index wraps': [
    edit(rows, 'if s >= nums[i - 1]', 'if nums[i - 1] <= s + goal + 1'),
    ['wrapped'],
  ],
  'a memo on the sum alone': [
    WAYS['a memo in a closure']
      .replaceAll('(i, total) in', 'total in')
      .replaceAll('[(i, total)]', '[total]'),
    [],
  ],
  'rows that are one list': [
    edit(rows, '[[0] * (goal + 1) for _ in range(n + 1)]', '[[0] * (goal + 1)] * (n + 1)'),
    ['aliased'],
  ],
  'column 0 fixed at 1': [
    edit(
      edit(rows, 'dp[0][0] = 1', 'for i in range(n + 1): dp[i][0] = 1'),
      'for s in range(goal + 1)',
      'for s in range(1, goal + 1)',
    ),
    [],
  ],
  'a row handed on without a copy': [
    edit(WAYS['rows swapped'], 'old, new = new, old', 'old = new'),
    [],
  ],
  'memo keys that collide': [
    WAYS['a memo in a closure']
      .replaceAll('(i, total) in', 'i * 1000 + total in')
      .replaceAll('[(i, total)]', '[i * 1000 + total]'),
    [],
  ],
  'no parity guard': [edit(row, ' or (total + target) % 2', ''), []],
  'a sweep from left to right': [edit(row, 'range(goal, x - 1, -1)', 'range(x, goal + 1)'), []],
  'a sweep that stops early': [edit(row, 'x - 1, -1', 'x, -1'), []],
  'dp[0] left at 0': [edit(row, 'dp[0] = 1', 'pass'), []],
  'max for +': [edit(row, 'dp[s] += dp[s - x]', 'dp[s] = max(dp[s], dp[s - x])'), []],
  'or for +': [edit(row, 'dp[s] += dp[s - x]', 'dp[s] = dp[s] or dp[s - x]'), []],
  'overwriting in a dict': [WAYS['a defaultdict each round'].replaceAll('+= count', '= count'), []],
  'a sorted table with no parity guard': [
    edit(WAYS['the minus set, sorted'], ' or twice & 1', ''),
    [],
  ],
};
