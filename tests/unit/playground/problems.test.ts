/** @module-tag thorough */
// Check on every problem folder, and what it says of speed and under "Other".
import { beforeAll, describe, expect, test } from 'vitest';
import { writeInput } from '$lib/input/read-input';
import { answered, casesOf, STAGES } from '$lib/playground/check/cases';
import { check } from '$lib/playground/check/check';
import { carriedBy, playgroundFragment, programOf } from '$lib/playground/link';
import { meantFor } from '$lib/playground/meant-for';
import { endingOf, sizesOf, verdictOf } from '$lib/playground/page/verdict';
import { OTHER_EXAMPLE } from '$lib/playground/problems';
import { compare, recordCall } from '$lib/playground/protocol';
import { isUntouched, startersOf } from '$lib/playground/starters';
import { readDraft, writeDraft } from '$lib/playground/stored-draft';
import { readBackup } from '$lib/site/home/backup';
import { atOnce } from '$lib/trace/slices';
import { bruteForces, isWrongOnPurpose } from '../brute-forces';
import { listingsOf, problems, slipsOf } from '../lessons';
import { CONSTRAINTS } from '../facts';
import { judges } from './judges';
import { edit } from './mistakes';
import { ask, startClock } from './python';
import { readInput } from '../read';

const listing = async (id, method) => (await listingsOf(id))[method].py.source;
/** `stages` has other cases for some of the stages. */
const run = (id, source, stages = {}) =>
  check(ask, source, judges[id], {
    casesIn: async (stage) => stages[stage] ?? casesOf(judges[id], stage),
  });
const inputsIn = async (judge, ...stages) =>
  (await Promise.all(stages.map((stage) => casesOf(judge, stage))))
    .flat()
    .map(({ input }) => input);

describe.each(Object.entries(judges))('%s', (id, judge) => {
  const problem = problems[id];

  test('every Python listing passes', async () => {
    const small = await casesOf(judge, 'small');
    for (const [method, { py }] of Object.entries(await listingsOf(id))) {
      // A sample keeps this quick. Only the table goes on to the largest input.
      const { kind } = await run(id, py.source, {
        small: small.filter((_, index) => index % 10 === 0),
        middling: [],
        largest: method === 'table' ? undefined : [],
      });
      expect(kind, method).toBe(isWrongOnPurpose(id, method) ? 'fail' : 'pass');
    }
  });

  test('the starter has the signature, and is known for what it is', async () => {
    const { py, ts } = (await listingsOf(id)).table;
    const { python: starter, ...scripts } = startersOf(py.source, ts.source);
    for (const script of Object.values(scripts))
      expect(meantFor(script, undefined, Object.values(judges))).toEqual([judge]);
    expect(judge.entry).toBe(bruteForces[id].entry);
    const { outcome } = await recordCall(ask, starter, judge.argumentsOf(problem.defaults), judge);
    expect(outcome).toEqual({ value: 'None' });
    expect(isUntouched(starter.replace('pass', ''), [starter])).toBe(true);
    expect(isUntouched(starter.replace('pass', 'return 0'), [starter])).toBe(false);
    expect(meantFor(starter, undefined, Object.values(judges))).toEqual([judge]);
  });

  test('every input keeps to the problem’s constraints, and its examples are among them', async () => {
    const cases = (await Promise.all(STAGES.map((stage) => casesOf(judge, stage)))).flat();
    const broken = cases.filter(
      ({ input, answer }) => !CONSTRAINTS[id](input, Number(answer.text)),
    );
    expect(broken.map(({ call }) => call).slice(0, 3)).toEqual([]);
    expect(cases.map(({ call }) => call)).toContain(judge.argumentsOf(problem.defaults));
  });

  test('the page accepts the inputs', async () => {
    const some = (await inputsIn(judge, 'small', 'middling')).filter((_, at) => at % 25 === 0);
    for (const input of [...some, ...(await inputsIn(judge, 'largest'))])
      expect(readInput(problem, writeInput(problem, input, 'link'), 'link')).toEqual(input);
  });

  test('every slip that changes an answer is caught before anything can time out', async () => {
    const slips = await slipsOf(id);
    const known = [
      ...Object.values(problem.presets),
      ...(await inputsIn(judge, 'middling')).slice(0, 20),
      ...(bruteForces[id].edges ?? []),
    ];
    const shows = (slip) => (input) => {
      const { answer = (result) => result } = slips
        .solverOf(slips.methodOf(slip))
        .recurrence(input);
      const right = slips.rightResult(input, slips.methodOf(slip));
      return answer(slips.result(slip, input)) !== answer(right);
    };
    for (const slip of Object.keys(slips.practice.slips)) {
      const isCaught = (await inputsIn(judge, 'small')).some(shows(slip));
      if (!isCaught) expect(known.filter(shows(slip)), slip).toEqual([]);
    }
  });
});

describe('speed', () => {
  beforeAll(startClock);

  test('plain recursion is right but too slow', async () => {
    const result = await run('coin-change', await listing('coin-change', 'search'));
    expect(result).toMatchObject({ kind: 'slow', failure: { seconds: 2 } });
    expect(result.passed).toBeGreaterThan(300);
    expect(sizesOf(result.failure.input)).toMatch(/^len\(coins\) = \d+, amount = \d+$/);
    expect(verdictOf({ result })).toBe('stopped');
  });

  test('plain recursion that is wrong on large values is called wrong', async () => {
    const source = `def rob(nums):
    return max(rob(nums[1:]), nums[0] % 256 + rob(nums[2:])) if nums else 0`;
    expect(await run('house-robber', source)).toMatchObject({
      kind: 'fail',
      failure: { call: '[256]' },
    });
  });

  test('a loop that never ends on a tiny input is not called slow', async () => {
    const source = `def climbStairs(n):
    if n > 2: raise sys.modules["cellbycell.faults"].OutOfTime
    return n`;
    const result = await run('climbing-stairs', source);
    expect(result).toMatchObject({ kind: 'fail', passed: 2, failure: { seconds: 10 } });
    expect(verdictOf({ result })).toBe('stopped');
  });

  test('a memo may go 10,000 calls deep', async () => {
    const source = `def coinChange(coins, amount):
    @cache
    def f(a): return a and min((f(a - c) + 1 for c in coins if c <= a), default=inf)
    return f(amount) if f(amount) < inf else -1`;
    const largest = atOnce(answered(judges['coin-change'], [{ coins: [1], amount: 10_000 }]));
    const result = await run('coin-change', source, { small: [], middling: [], largest });
    expect(result).toEqual({ kind: 'pass', tried: 1, unfinished: 0 });
  });
});

test.each([
  ['def coin_change(coins, amount): pass', 'coinChange'],
  ['  class Solution:\n      def CoinChange(self, coins, amount): pass', 'coinChange'],
  ['def change(a): pass\ndef rob(nums): pass', undefined],
  ['def solve(nums):\n    def change(i): pass', undefined],
  ['# def change(self)', undefined],
])('under House Robber, %j is taken for %s', (code, entry) => {
  const meant = meantFor(code, judges['house-robber'], Object.values(judges));
  expect(meant.map((each) => each.entry)).toEqual(entry ? [entry] : []);
});

test('a failure names the function that was called, and tells a crash from a hang', async () => {
  const judge = judges['house-robber'];
  const { name, failure } = await check(ask, 'def lengthOfLIS(nums): return nums[99]', judge);
  expect([name, endingOf(failure.theirs)]).toEqual(['lengthOfLIS', 'crashed']);
  expect([endingOf({ fault: { cause: 'time' } }), endingOf({}, 'time')]).toEqual(['hung', 'hung']);
});

describe('Other', () => {
  const SUMS = `def brute(nums): return sum(nums)
def total(nums): return sum(nums[:5])`;
  const sums = (changes) =>
    compare(ask, {
      code: SUMS,
      call: 'total([1])',
      brute: 'brute',
      random: '[random.randint(1, 99) for _ in range(random.randint(0, 30))]',
      ...changes,
    });

  test('the example agrees, and a slip in it is found', async () => {
    expect(await compare(ask, OTHER_EXAMPLE)).toMatchObject({ kind: 'agree' });
    const code = edit(OTHER_EXAMPLE.code, 'dp[i - 1][j - 1] + 1', 'dp[i][j - 1] + 1');
    expect(await compare(ask, { ...OTHER_EXAMPLE, code })).toMatchObject({
      kind: 'differ',
      function: 'lcs',
      given: "'a', 'aa'",
      theirs: { value: '2' },
      right: '1',
    });
  });

  test.each([
    [{}, '[1, 1, 1, 1, 1, 1]'],
    [
      { random: 'sorted(random.sample(range(10, 900, 10), random.randint(7, 20)))' },
      /^\[(\d+0(, )?){7}\]$/,
    ],
    [{ random: '[2 * random.randint(3, 50) + 1] * 8,' }, '[7, 7, 7, 7, 7, 7, 7, 7]'],
  ])('arguments shrink only to what %j can make', async (changes, given) => {
    expect((await sums(changes)).given).toMatch(given);
  });

  test('each call has its own arguments, and a method goes by its name', async () => {
    const code = `class Solution:
    def total(self, nums): return sum(nums.pop() for _ in nums[:])
    def brute(self, nums): return float(self.total(nums))`;
    expect(await sums({ code, call: 'Solution().total([])' })).toMatchObject({ kind: 'agree' });
  });

  test('a call wrapped in print is the call inside it', async () => {
    const random = '[random.randint(1, 9)]';
    expect(await sums({ call: 'print(total([1]))', random })).toMatchObject({ kind: 'agree' });
    expect((await recordCall(ask, SUMS, 'print(total([4]))')).outcome).toEqual({ value: '4' });
  });

  test('floats may differ by rounding, but not from a whole number', async () => {
    const pair = (right) => `def total(n): return float(3 ** n)\ndef brute(n): return ${right}`;
    const fields = { call: 'total(1)', random: 'random.randint(35, 60)' };
    expect((await sums({ ...fields, code: pair('3 ** n') })).kind).toBe('differ');
    expect((await sums({ ...fields, code: pair('3.0 ** n * 1.1 / 1.1') })).kind).toBe('agree');
  });

  test('trees are printed by their values', async () => {
    const code = 'def total(root): return root.val\ndef brute(root): return 0';
    const random = 'TreeNode(3, None, TreeNode(4))';
    expect((await sums({ code, random })).given).toBe(random);
    const own = `class N:\n    def __init__(self, val, a=None, b=None): self.val, self.a, self.b = val, a, b
def f():\n    leaf = N(1)\n    print(leaf)\n    return {0: [N(2, leaf, leaf)]}`;
    expect(await recordCall(ask, own, 'f()')).toMatchObject({
      output: 'N(1)\n',
      outcome: { value: '{0: [N(2, N(1), N(1))]}' },
    });
  });

  test('state that outlives a call is named as the cause', async () => {
    const code = `${SUMS}\ndef total(nums, seen=[]):\n    seen += nums\n    return sum(seen)`;
    expect(await sums({ code })).toMatchObject({ kind: 'differ', leaks: true });
  });

  test.each([
    [{ code: 'def (' }, 'code', 'syntax'],
    [{ call: '1 + 1' }, 'call', 'call'],
    [{ brute: 'slow' }, 'brute', 'unknownName'],
    [{ brute: 'total' }, 'brute', 'same'],
    [{ brute: '[1]' }, 'brute', 'function'],
    [{ brute: 'lambda nums: nums[0]' }, 'brute', 'exception'],
    [{ code: 'def brute(a): pass\ndef total(a): pass' }, 'brute', 'noResult'],
    [{ random: '[1,' }, 'random', 'syntax'],
    [{ random: 'random.randint(5, 1)' }, 'random', 'exception'],
  ])('%j is a fault of the %s', async (changes, part, cause) => {
    expect(await sums(changes)).toMatchObject({ kind: 'broken', part, fault: { cause } });
  });

  test('Run and Check name every stale field at once, and the functions on offer', async () => {
    const code = 'class Solution:\n    def fast(self, n): pass\ndef slow(n): pass';
    const program = { ...OTHER_EXAMPLE, code };
    const names = {
      stale: [
        { field: 'call', name: 'lcs' },
        { field: 'brute', name: 'brute' },
        { field: 'random', name: 'word' },
      ],
      functions: ['Solution().fast', 'slow'],
    };
    expect((await compare(ask, program)).fault.names).toEqual(names);
    expect((await recordCall(ask, code, program.call, program)).outcome.fault.names).toEqual(names);
    const mended = { ...program, brute: 'slow(n)', random: '[k for k in range(3)], lambda x: x' };
    expect((await compare(ask, mended)).fault.names.stale).toEqual([names.stale[0]]);
  });

  test.each(['brute(nums)', 'brute()', 'sum(nums)', 'partial(brute)'])(
    '%s names a brute force',
    async (brute) => expect(await sums({ brute })).toMatchObject({ kind: 'differ', right: '6' }),
  );

  test('an agreement counts the draws, and the inputs that time did not allow', async () => {
    const random = '[random.randint(1, 9)]';
    expect(await sums({ random })).toMatchObject({ passed: 9, untried: 0, draws: 1000 });
    const code = `import time\n${SUMS}\ndef brute(nums):
    end = time.monotonic() + 5.1 * (nums == [3])
    while time.monotonic() < end: pass
    return sum(nums)`;
    expect(await sums({ code, random })).toMatchObject({ kind: 'agree', passed: 3, untried: 6 });
  }, 30_000);

  test('its fields are kept in drafts, backups and links', () => {
    expect(readDraft(writeDraft(OTHER_EXAMPLE))).toEqual(OTHER_EXAMPLE);
    expect(readDraft('{"version":1,"code":"a","call":"b"}')).toEqual({ code: 'a', call: 'b' });
    const file = {
      format: 'cell-by-cell',
      version: 1,
      progress: [],
      drafts: { other: OTHER_EXAMPLE },
    };
    expect(readBackup(JSON.stringify(file)).drafts.other).toEqual(OTHER_EXAMPLE);
    const link = carriedBy(playgroundFragment('other', undefined, OTHER_EXAMPLE));
    expect(programOf(link, { code: '', call: '' })).toEqual(OTHER_EXAMPLE);
    expect(programOf({ code: 'x' }, OTHER_EXAMPLE).brute).toBeUndefined();
  });
});
