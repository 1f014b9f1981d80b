/** @module-tag thorough */
// Solutions that take a TreeNode.
import { describe, expect, test } from 'vitest';
import { chain } from '$lib/families/tree-domain';
import { answered } from '$lib/playground/check/cases';
import { check } from '$lib/playground/check/check';
import { meaningsFor, sidesOf } from '$lib/playground/meaning/sides';
import { meantFor } from '$lib/playground/meant-for';
import { recordCall } from '$lib/playground/protocol';
import { entryPointOf, startersOf } from '$lib/playground/starters';
import { atOnce } from '$lib/trace/slices';
import { listingsOf, problems } from '../lessons';
import { corpus } from './corpus';
import { judges } from './judges';
import { ask, draw } from './python';

const [ROBBER, PATH] = ['house-robber-iii', 'binary-tree-maximum-path-sum'];
const { right, wrong } = corpus[ROBBER];
const judge = judges[ROBBER];

test('the listings say how many arguments there are, and which are trees, as the fields do', async () => {
  for (const [id, { entry, arity, trees }] of Object.entries(judges))
    expect(entryPointOf((await listingsOf(id)).table.py.source)).toEqual({ entry, arity, trees });
});

test('the starter in JavaScript has no types', async () => {
  const { py, ts } = (await listingsOf(ROBBER)).table;
  expect(startersOf(py.source, ts.source).javascript).toMatch(/^function rob\(root\) \{/);
});

test.each([
  ['house-robber', 'def rob(root): return root.val', ROBBER],
  [ROBBER, 'def rob(nums): return nums[0]', 'house-robber'],
  [ROBBER, 'def rob(t): return t.val', undefined],
  ['house-robber', 'def rob(a): return a[0]', undefined],
  ['coin-change', 'function rob(t: TreeNode) {}', ROBBER],
])('under %s, %j is taken for %s', (id, code, meant) => {
  expect(meantFor(code, judges[id], Object.values(judges))).toEqual(meant ? [judges[meant]] : []);
});

describe('a comparison', () => {
  /** By subject: the nodes whose values differ. */
  async function differences(source, name) {
    const { defaults } = problems[ROBBER];
    const { trace } = await draw(source, judge.argumentsOf(defaults), judge, name);
    const entries = meaningsFor(trace, judge.meanings(defaults)).map((meaning) => {
      const { columns, cells } = sidesOf(trace, meaning, false);
      return [meaning.subject, columns.filter((_, at) => cells[0][at].differs)];
    });
    return Object.fromEntries(entries);
  }

  test('names each node by its letter and its value, and takes a pair', async () => {
    expect(await differences(right['a pair'])).toMatchObject({ 'rob-skip': [] });
    expect(await differences(wrong['one choice for both children'])).toMatchObject({
      'rob-skip': ['F:4'],
    });
  });

  test('takes a memo that is keyed by node', async () => {
    expect(await differences(right['a memo keyed by node'], 'memo')).toMatchObject({
      best: [],
      rob: ['E:2', 'F:4'],
    });
  });

  test('is not offered where the keys are numbers', async () => {
    expect(await differences(wrong['a memo keyed by value'], 'memo')).toEqual({});
  });
});

describe('on a tree as deep as LeetCode allows', () => {
  const programs = [ROBBER, PATH].flatMap((id) =>
    Object.entries(corpus[id].right).map(([name, source]) => [id, name, source]),
  );

  test.each(programs)('%s passes: %s', async (id, _, source) => {
    const root = chain(Array(id === ROBBER ? 10_000 : 30_000).fill(7));
    const largest = atOnce(answered(judges[id], [{ root }]));
    const casesIn = async (stage) => (stage === 'largest' ? largest : []);
    const result = await check(ask, source, judges[id], { casesIn });
    expect(result).toEqual({ kind: 'pass', tried: 1, unfinished: 0 });
  });

  test.each([
    [ROBBER, 10_000, '5000'],
    [PATH, 30_000, '30000'],
  ])('a recorded run of %s ends', async (id, depth, value) => {
    const call = judges[id].argumentsOf({ root: chain(Array(depth).fill(1)) });
    const { outcome } = await recordCall(ask, corpus[id].right['a pair'], call, judges[id]);
    expect(outcome).toEqual({ value });
  });
});
