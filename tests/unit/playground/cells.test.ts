/** @module-tag thorough */
// Holds what Check says of a table against the table of the right program that it was made from.
// This knows nothing of meanings. It takes a seeded sample; SWEEP=1 tries every change, and counts.
import { inspect } from 'node:util';
import { cross, difference, group, randomLcg, range, shuffler, sum } from 'd3';
import { afterAll, expect, test } from 'vitest';
import { smallestFirst } from '$lib/input/domain';
import { check } from '$lib/playground/check/check';
import { diagnose } from '$lib/playground/check/diagnose';
import { listingsOf } from '../lessons';
import { corpus } from './corpus';
import { judges } from './judges';
import { mutants } from './mutants';
import { ask, draw, startClock } from './python';
import { WAYS, WINNER } from './solutions';

const SWEEP = Boolean(process.env.SWEEP);
const MORE = [
  [/ <= /g, ' < '],
  [/ < /g, ' <= '],
  [/ == /g, ' != '],
  [/ or /g, ' and '],
  [/ \* (?=\w+\[)/g, ' + '],
  [/ - 2\b/g, ' - 1'],
  [/\bTrue\b/g, 'False'],
  [/(?<== )0$/gm, '1'],
  [/range\(1, /g, 'range(2, '],
];
/** Changed, a `while` may never end, and a recursion through a generator may end this Python. */
const UNSAFE = /while |def [^]*def [^]*\S +for k in |def [^]*def [^]*\n +for k in .*[^:]\n/;
const shuffled = (list) => shuffler(randomLcg(0.14))([...list]);
const number = (value) =>
  Number(String(value).replace('True', '1').replace('False', '0').replace('inf', 'Infinity'));

const counts = {};
const count = (id, what) => ((counts[id] ??= {})[what] = (counts[id][what] ?? 0) + 1);
afterAll(() => SWEEP && console.table(counts));
startClock();

async function programsOf(id) {
  const right = corpus[id]?.right ?? (id === 'target-sum' ? WAYS : WINNER);
  return [(await listingsOf(id)).table.py.source, ...Object.values(right)];
}

/** The wrong programs that differ from a right one in a single line, each after that one. */
function slipsIn(id) {
  const { right = {}, wrong = {} } = corpus[id] ?? {};
  const isNear = (a, b) => difference(a.split('\n'), b.split('\n')).size === 1;
  return cross(Object.values(right), Object.values(wrong)).filter(([a, b]) => isNear(a, b));
}

/** The same table, with the answer spoiled on its way out. */
function withWrongReturn(source, { entry }) {
  const lines = source.trimEnd().split('\n');
  const start = lines.findIndex((line) => line.includes(`def ${entry}(`));
  const indent = ' '.repeat(lines[start]?.search(/\S/) + 4);
  const last = lines.findIndex((line, at) => at > start && line.startsWith(`${indent}return `));
  if (start < 0 || last < 0 || /[([]$/.test(lines[last])) return undefined;
  return lines.with(last, lines[last].replace(/return ([^#]*)/, 'return ($1) - 1  ')).join('\n');
}

/** Why an account is false, if it is. */
async function objection(original, judge, { account, picture, call }) {
  const theirs = picture.trace;
  const { trace: right } = await draw(original, call, judge, picture.candidate.name);
  if (!right || right.step(1).key.length !== theirs.step(1).key.length) return undefined;
  const at = (trace, key, step) => trace.valueAt(trace.tables[0], key, step ?? trace.length);
  const worked = range(1, right.length + 1).filter((k) => right.step(k).reads.length > 0);
  const rounds = group(worked, (k) => String(right.step(k).key));
  const isReused = [...rounds.values()].some(
    (all) => right.roundOf(all[0]) < right.roundOf(all.at(-1)),
  );
  /** What the original holds there at the end, and after that round. */
  const held = (key, round) =>
    [at(right, key), at(right, key, right.rounds[round])].filter((each) => each !== undefined);
  // Coin Change has many ways to write "impossible".
  const isImpossible = (value, key) =>
    judge.entry === 'coinChange' && !(number(value) >= 0 && number(value) <= key.at(-1));
  const same = (a, b, key) =>
    number(a) === number(b) || (isImpossible(a, key) && isImpossible(b, key));

  for (let k = 1; k < (account.right ? theirs.length + 1 : account.step); k++) {
    const { key, value, reads } = theirs.step(k);
    const round = theirs.roundOf(k);
    const until = (isReused && theirs.rounds[round]) || theirs.length;
    const isSettled = theirs.lastWrite(theirs.tables[0], key, until) === k;
    const values = held(key, round);
    // A constant may be padding, which is no subproblem and so is never named.
    if (
      reads.length > 0 &&
      isSettled &&
      values.length > 0 &&
      !values.some((each) => same(each, value, key))
    )
      return `${key} differs at step ${k}`;
  }
  if (account.right) return undefined;
  const { key, value, step, isStart, readings } = account;
  const values = held(key, isStart ? 0 : theirs.roundOf(step));
  const isConfirmed = (each) =>
    !same(each, value, key) && readings.some(({ expected }) => same(each, expected, key));
  return values.length === 0 || values.some(isConfirmed) ? undefined : `the original has ${values}`;
}

test.each(Object.entries(judges))(
  'nothing false is said of the cells of %s',
  async (id, judge) => {
    const programs = await programsOf(id);
    const quick = [...smallestFirst(judge.domain).slice(0, 150), ...judge.probes];
    const inputs = { quick, growing: [], spare: [] };
    const sample = (list, size) => (SWEEP ? list : shuffled(list).slice(0, size));

    for (const original of sample(programs, 1)) {
      const spoiled = withWrongReturn(original, judge);
      for (const input of spoiled ? sample([quick[0], quick[7], ...judge.probes], 1) : []) {
        const { account } = await diagnose(ask, spoiled, judge, input);
        count(id, account ? 'return: right' : 'return: silent');
        expect.soft(account?.right, `${spoiled}\n${judge.argumentsOf(input)}`).not.toBe(false);
      }
    }

    const changed = programs
      .filter((original) => !UNSAFE.test(original))
      .flatMap((original) => [...mutants(original, MORE)].map((source) => [original, source]));
    for (const [original, source] of sample([...changed, ...slipsIn(id)], 3)) {
      const { failure } = await check(ask, source, judge, { inputs });
      if (!failure || failure.theirs.fault) continue;
      const diagnosis = await diagnose(ask, source, judge, failure.input);
      const { account, call } = diagnosis;
      const why = account && (await objection(original, judge, diagnosis));
      count(id, why ? 'false' : account ? (account.right ? 'right' : 'named') : 'silent');
      const [line] = difference(source.split('\n'), original.split('\n'));
      expect
        .soft(why, `${original}\n>>> ${line}\n${call} ${inspect(account, { depth: 3 })}`)
        .toBeUndefined();
    }
  },
  SWEEP ? 600_000 : undefined,
);

// Silence is never false, so the tests above would pass if nothing were ever said.
test('cells and wrong returns were named in those runs', () => {
  const total = (what) => sum(Object.values(counts), (each) => each[what]);
  expect(total('named')).toBeGreaterThanOrEqual(20);
  expect(total('return: right')).toBeGreaterThanOrEqual(8);
});
