import { csvParseRows, max, rollups, sort } from 'd3';
import { describe, expect, test } from 'vitest';
import { classSet } from '$lib/homework/class-set';
import { answersCsv, cellOf } from '$lib/homework/csv';
import { paperOf } from '$lib/homework/paper';
import { DEFAULTS, KINDS, readWanted } from '$lib/homework/wanted';
import { writeInput } from '$lib/input/read-input';
import { mainSolver } from '$lib/lesson/problem';
import { exerciseSlips } from '$lib/practice/exercise';
import { atOnce } from '$lib/trace/slices';
import { bruteForces } from './brute-forces';
import { problems, slipsOf, sweepOf, translatorFor } from './lessons';

const AREAS = ['figure', 'activities', 'homework'];

/** How many variants have the commonest value. */
const commonest = (variants, valueOf) =>
  max(
    rollups(variants, (same) => same.length, valueOf),
    ([, count]) => count,
  );

for (const [id, problem] of Object.entries(problems))
  describe(`class sets of ${id}`, sweepOf(id), async () => {
    const [slips, t] = [await slipsOf(id), await translatorFor('zh-hant', id, AREAS)];
    const { answer, cell, score } = bruteForces[id];
    const setOf = (kind, count, seed = 7) => atOnce(classSet(slips, { kind, count, seed }));
    const spell = ({ input }) => Object.values(writeInput(problem, input, 'link')).join(' ');
    const cellsOf = ({ rows }, keyAt) =>
      rows.flatMap(({ cells }, row) =>
        cells.flatMap((value, column) =>
          value === null ? [] : { state: keyAt(row, column), value },
        ),
      );

    test('200 sheets differ, are of one size, and expose each tempting slip', () => {
      const variants = setOf('fill', 200);
      const sizes = new Set(
        variants.map(({ input }) => String(mainSolver(problem).plan(input).size)),
      );
      expect([new Set(variants.map(spell)).size, sizes.size]).toEqual(
        id === 'climbing-stairs' ? [9, 9] : [200, 1],
      );
      for (const { symptoms } of variants) {
        expect(symptoms.flatMap((each) => (each.spoils ? each.id : []))).toEqual(
          expect.arrayContaining(slips.practice.tempting),
        );
      }
      expect(variants.slice(0, 3).map(spell)).toEqual(setOf('fill', 3).map(spell));
    });

    test('no finish sheet prints its result as its largest number, and answers vary', () => {
      const variants = setOf('finish', 30);
      for (const variant of variants) {
        const { solved, shown, keyAt } = paperOf(problem, variant, t);
        const largest = (table) => max(cellsOf(table, keyAt), ({ value }) => value);
        const result = slips.rightResult(variant.input);
        if (result !== true && largest(solved) === result) expect(largest(shown)).not.toBe(result);
      }
      expect(commonest(variants, ({ trace }) => trace.answer)).toBeLessThanOrEqual(18);
    });

    test('no cell is the first wrong one on much more than a third of the slip sheets', () => {
      const variants = setOf('slip', 30);
      expect(commonest(variants, ({ planted }) => String(planted.first.state))).toBeLessThanOrEqual(
        11,
      );
    });

    test.each(KINDS)('%s: the key matches brute force, and no sheet holds its answer', (kind) => {
      const variants = setOf(kind, 6);
      // Links rely on this.
      expect(
        variants.map((each) => [spell(each), each.planted?.ids].join(' ').trim()).join(' / '),
      ).toMatchSnapshot();

      for (const variant of variants) {
        const { input, trace, moves, planted } = variant;
        const { solved, shown, keyAt } = paperOf(problem, variant, t);
        const isRight = ({ state, value }) => String(value) === String(cell(input, state));
        expect(String(trace.answer)).toBe(String(answer(input)));
        expect(cellsOf(solved, keyAt).filter((each) => !isRight(each))).toEqual([]);

        const given = cellsOf(shown, keyAt).filter(({ value }) => value !== undefined);
        const { goals, combine } = mainSolver(problem).recurrence(input);
        const result = slips.rightResult(input);
        const atGoals = given.filter(({ state }) =>
          [...goals].some((goal) => String(goal) === String(state)),
        );
        if (kind === 'fill') expect(given).toEqual([]);
        if (kind === 'finish') {
          expect([given.length > 0, given.every(isRight)]).toEqual([true, true]);
          expect(atGoals.map(({ value }) => value)).not.toContain(result);
          if (result === false) expect(moves).toEqual([]);
          else if (score && combine.picks) expect(score(input, moves)).toBe(result);
          else
            expect(moves.filter(({ state }) => !combine.picks && !cell(input, state))).toEqual([]);
        }
        if (kind === 'slip') {
          const written = sort(given, ({ state }) => variant.shown.lastWrite(state));
          expect(written.find((each) => !isRight(each)).state).toEqual(planted.first.state);
          expect(atGoals.map(({ value }) => value).reduce(combine.merge, combine.none)).not.toBe(
            result,
          );
        }
      }

      const [head, ...rows] = csvParseRows(answersCsv(slips, variants, t));
      if (typeof variants[0].trace.answer === 'boolean') {
        const given = rows.flatMap((row) => row.slice(-exerciseSlips(slips).length));
        expect(given.filter((cell) => !['true', 'false', ''].includes(cell))).toEqual([]);
      }
      expect(head[0]).toBe('\ufeff卷號');
      expect(rows.map((row) => row[head.indexOf('答案')])).toEqual(
        variants.map(({ input }) => String(answer(input))),
      );
    });
  });

test.each([
  ['=1+1', "'=1+1"],
  ['+ 1 is missing', "'+ 1 is missing"],
  ['@a', "'@a"],
  [-Infinity, "'-∞"],
  [-3, '-3'],
])('%s is %s in a spreadsheet', (value, text) => expect(cellOf(value)).toBe(text));

test('counts and seeds are read as typed, or refused with the cause', () => {
  expect(readWanted({ ...DEFAULTS, count: ' ３０ ', seed: '1,000' })).toMatchObject({
    count: 30,
    seed: 1000,
  });
  for (const count of ['0', '201', '', '1.5', 'many']) {
    expect(() => readWanted({ ...DEFAULTS, count })).toThrow('set.badCount');
  }
  expect(() => readWanted({ ...DEFAULTS, seed: '-1' })).toThrow('set.badSeed');
  expect(() => readWanted({ ...DEFAULTS, kind: 'x' })).toThrow('link.choice');
});

test.each(['predict-the-winner', 'partition-equal-subset-sum', 'repeated-subarray'])(
  'guessing the commonest answer of %s fails on many sheets',
  async (id) => {
    const variants = atOnce(classSet(await slipsOf(id), { kind: 'fill', count: 30, seed: 7 }));
    expect(commonest(variants, ({ trace }) => trace.answer)).toBeLessThanOrEqual(18);
  },
);

test('a table that two slips make is put down to both', async () => {
  const variants = atOnce(
    classSet(await slipsOf('coin-change'), { kind: 'slip', count: 6, seed: 7 }),
  );
  expect(variants.map(({ planted }) => planted.ids)).toContainEqual([
    'row-of-zeros',
    'no-plus-one',
  ]);
});
