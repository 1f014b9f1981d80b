// JavaScript and TypeScript, with Node's engine in place of the sandbox's.
import { afterEach, describe, expect, test } from 'vitest';
import { check } from '$lib/playground/check/check';
import { scriptOf, withoutTypes } from '$lib/playground/javascript/strip';
import { languageOf, refusedLanguageOf } from '$lib/playground/language';
import { runCall } from '$lib/playground/protocol';
import { startersOf } from '$lib/playground/starters';
import { bruteForces } from '../brute-forces';
import { listingsOf } from '../lessons';
import { corpus } from './corpus';
import { ask } from './javascript';
import { judges } from './judges';

afterEach(() => ['rob', 'held'].forEach((name) => delete globalThis[name]));

const checked = (id, code) => check(ask, scriptOf(code).source, judges[id]);

async function ran(code) {
  const { source, fault } = scriptOf(code);
  return fault ? { outcome: { fault } } : runCall(ask, source, '[2, 7]', judges['house-robber']);
}

describe.each(Object.entries(judges))('%s', { tags: ['thorough'] }, (id, judge) => {
  test('each listing and starter is known for its language', async () => {
    const listings = await listingsOf(id);
    const { py, ts } = listings.table;
    for (const [language, code] of Object.entries(startersOf(py.source, ts.source)))
      expect(languageOf(code)).toBe(language);
    for (const { py, ts, java, cpp } of Object.values(listings)) {
      const scripts = [ts.source, withoutTypes(ts.source)];
      expect([py.source, ...scripts].map(languageOf)).toEqual([
        'python',
        'typescript',
        'javascript',
      ]);
      expect([java.source, cpp.source, py.source, ...scripts].map(refusedLanguageOf)).toEqual([
        'Java',
        'C++',
        undefined,
        undefined,
        undefined,
      ]);
    }
    for (const code of Object.values(corpus[id]?.right ?? {}))
      expect(languageOf(code)).toBe('python');
  });

  test('its table passes, in TypeScript and as LeetCode’s JavaScript', async () => {
    const { source } = (await listingsOf(id)).table.ts;
    const plain = withoutTypes(source).replace(/function (\w+)/, 'var $1 = function');
    for (const code of [source, plain])
      expect(await checked(id, code)).toMatchObject({ kind: 'pass', unfinished: 0 });
  });

  test('a table that reads the wrong cell fails on a small input', async () => {
    const { source } = (await listingsOf(id)).table.ts;
    // Each index that steps to another cell becomes 0. On a tree, the left side stands for both.
    const wrong = source
      .replace(/(?<=dp(\[\w+\])?\[)\w+ [-+] \w+(?=\](?! =))|(?<=dp\[)j(?=\] \+ 1)/g, '0')
      .replace(/(?<=&& dp\[)j|(?<=\|\|= dp\[)S \^ \(1 << i\)/, '0')
      .replace('dp[rest][k] +', 'dp[START][0] +')
      .replace('visit(v.right)', 'visit(v.left)');
    const { kind, note, failure } = await checked(id, wrong);
    expect([kind, note]).toEqual(['fail', 'smallest']);
    expect(failure.answer.text.toLowerCase()).toBe(String(bruteForces[id].answer(failure.input)));
    expect(failure.theirs.value).not.toBe(failure.answer.text.toLowerCase());
    expect(judge.argumentsOf(failure.input).length).toBeLessThan(40);
  });
});

test.each([
  [
    'LeetCode’s template',
    '/**\n * @param {number[]} nums\n */\nvar rob = function(nums) { return nums[1]; };',
  ],
  ['an arrow', 'const rob = (nums: number[]): number => nums[1]'],
  [
    'a class',
    'class Solution { rob(nums: number[]) { return this.at(nums, 1); } at(a, i) { return a[i]; } }',
  ],
  [
    'another name, with a helper',
    'function at(a) { return a[1]; }\nfunction solve(a) { return at(a); }',
  ],
  ['no declaration', 'rob = (nums) => nums[1]'],
  ['a second declarator', 'const at = 1, rob = (nums) => nums[at];'],
  ['only an export', 'module.exports = function (nums) { return nums[1]; };'],
  ['a named export', 'function rob(nums) { return nums[1]; }\nmodule.exports.rob = rob;'],
  ['a static method', 'class Solution { static rob(nums) { return nums[1]; } }'],
  ['an arrow in a class', 'class Solution { rob = (nums) => nums[1]; }'],
  [
    'a queue of its own',
    'class Queue extends Array {}\nconst rob = (nums) => Queue.from(nums)[1];',
  ],
  [
    'a global this',
    'var rob = function (a) { this.held = a; return at(); };\nfunction at() { return this.held[1]; }',
  ],
  ['an export', 'export default function rob(nums: number[]) { return nums[1]; }'],
  ['module.exports', 'function rob(nums) { return nums[1]; }\nmodule.exports = rob;'],
  ['a fence in prose', 'Here it is:\n```js\nfunction rob(nums) { return nums[1]; }\n```\nThanks!'],
  [
    'odd spaces and line ends',
    '\ufefffunction\u00a0rob(nums) {\r\n\u3000return nums[1];\u200b\r\n}',
  ],
  [
    'a comment that looks like code',
    '// a function for (i, j), like def f(x):\nfunction rob(a) { return a[1]; } // end',
  ],
])('a paste with %s runs', async (_, code) => {
  expect(languageOf(code)).not.toBe('python');
  expect((await ran(code)).outcome).toEqual({ value: '7' });
});

test.each([
  'def rob(nums):\n    # let best = 0 => start\n    return nums[0] // 2',
  'dp = [1] * 6  # dp[i] => ways',
  '# const x = 1\nrob = lambda nums: 0',
  'class Solution:\n    def rob(self, nums):\n        "var x = function() {"\n        return {}',
  '',
])('%j is Python', (code) => expect(languageOf(code)).toBe('python'));

test.each([
  ['syntax', 2, 'function rob(nums) {\n  return nums[;\n}'],
  ['exception', 3, 'type T = number;\nfunction rob(nums: T[]) {\n  return nums[5].length;\n}'],
  ['module', 1, 'function rob(nums) { return new MinPriorityQueue(); }'],
  ['stack', 1, 'function rob(nums) { return rob(nums) + 1; }'],
  ['output', 1, 'function rob(nums) { for (;;) console.log(nums); }'],
  ['module', 2, 'function rob(nums) {\n  return _.sum(nums);\n}'],
  ['module', 1, 'import { sum } from "lodash";\nfunction rob(nums) { return sum(nums); }'],
  ['entry', null, 'function a(x) {}\nfunction b(x) {}'],
  ['lineNumbers', null, '1 function rob(nums) {\n2   return 0;\n3 }'],
])('the cause %s is named, at line %s', async (cause, line, code) => {
  expect((await ran(code)).outcome.fault).toMatchObject({ cause, line });
});

test('what is printed keeps its values', async () => {
  const { output } = await ran(
    'function rob(a) { a.push(a); console.log("dp", [Infinity, "x"], new Map([[1, { b: 2n }]]), a); }',
  );
  expect(output).toBe('dp [Infinity, "x"] Map {1 => {b: 2}} [2, 7, …]\n');
});

test('under Other, the call is any expression', async () => {
  const run = (call) => runCall(ask, 'const f = (n) => n * 2;', call);
  expect((await run('console.log(f(4));')).outcome).toEqual({ value: '8' });
  expect((await run('f(4')).outcome.fault.cause).toBe('call');
});

test(
  'a right memo passes, though the deepest inputs pass the stack',
  { tags: ['thorough'] },
  async () => {
    const code = `function coinChange(coins, amount) {
    const memo = new Map([[0, 0]]);
    const f = (a) => memo.get(a) ?? memo.set(a, Math.min(...coins.map((c) => (c > a ? Infinity : f(a - c) + 1)))).get(a);
    return f(amount) < Infinity ? f(amount) : -1;
  }`;
    const result = await checked('coin-change', code);
    expect(result.kind).toBe('pass');
    expect(result.unfinished).toBeGreaterThan(0);
  },
);
