import { randomLcg } from 'd3';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inputsOf, valueIn } from '$lib/notation/run/solve';
import { atOnce } from '$lib/trace/slices';
import { EXAMPLES } from '$lib/whiteboard/examples';
import { givenIn, linesOf } from '$lib/whiteboard/question';
import { drawnFrom, rangesOf, usualRanges, varying } from '$lib/whiteboard/homework/ranges';
import { variantsOf } from '$lib/whiteboard/homework/variants';
import { boardFragment, linkOf, subjectOf } from '$lib/whiteboard/link';
import { runOf, wordsIn } from './boards';

describe('a link', () => {
  test('carries any text, with its step', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'a+ =&#%20\n路😀'), minLength: 1 });
    fc.assert(
      fc.property(texts, (text) => {
        const hash = boardFragment({ text }, { method: 'memo', step: 3, input: {} });
        expect(subjectOf(hash).text).toBe(text);
        expect(linkOf(hash).link).toMatchObject({ method: 'memo', step: 3 });
      }),
    );
  });

  test.each([
    encodeURIComponent,
    encodeURI,
    (text) => String(new URLSearchParams({ text })).slice(5),
  ])('may be encoded in any usual way: %#', (encode) =>
    expect(subjectOf(`#text=${encode('answer = 1 + 2')}`).text).toBe('answer = 1 + 2'),
  );
});

describe('a range', () => {
  const drawn = (datum, typed) => varying('a', datum, typed)(randomLcg(0.5));

  test.each(['1 .. 9', '1-9', '１．．９', '1…9', '1 to 9', '1到9', '1~9', '1，9', ' 1..9\u200b'])(
    '%s is 1..9',
    (typed) => expect(drawn([0, 0, 0], typed)).toEqual(drawn([0, 0, 0], '1..9')),
  );
  test.each(['9..1', 'many', '1.5..3', '1..9999999999'])('%s is refused', (typed) =>
    expect(() => drawn(1, typed)).toThrow('vary.bad'),
  );
  test('may rise, be letters, or be left empty', () => {
    expect(drawn([0, 0, 0], '-1..1 rising')).toEqual([-1, 0, 1]);
    expect(() => drawn([0, 0, 0], '1..2 rising')).toThrow('vary.narrow');
    expect(drawn('spark', 'x-z')).toMatch(/^[xyz]{5}$/);
    expect(drawn([[0, Infinity]], '4')).toEqual([[4, Infinity]]);
    expect(drawn([7], '')).toEqual([7]);
  });
});

describe('a class set', () => {
  function setOf(text, kind, given = {}, count = 6) {
    const run = runOf(text);
    const texts = { ...usualRanges(run), ...given };
    const wanted = { count, seed: 7, kind };
    return atOnce(variantsOf(run.formula, drawnFrom(rangesOf(run, texts)), wanted, wordsIn()));
  }
  const inputsIn = (set) => set.map(({ run }) => JSON.stringify(inputsOf(run)));

  test("has different sheets within the teacher's ranges, and the same ones in every release", () => {
    const text = EXAMPLES.knapsack.replace(/^w = .*\nv = .*/, 'w = [2, 3, 1, 4]\nv = [3, 5, 2, 6]');
    const inputs = inputsIn(setOf(text, 'fill', { w: '1..3', W: '5..6' }, 30));
    expect(new Set(inputs).size).toBe(30);
    for (const each of inputs)
      expect(each).toMatch(/^\{"w":\[([1-3],?){4}\],"v":\[([2-6],?){4}\],"W":[56]\}$/);
    expect(inputs.slice(0, 2)).toMatchInlineSnapshot(`
      [
        "{"w":[2,2,2,2],"v":[3,6,6,5],"W":6}",
        "{"w":[2,2,2,1],"v":[3,5,4,6],"W":5}",
      ]
    `);
  });

  test('varies the values of a tree, and keeps its shape', () => {
    const set = setOf(EXAMPLES.tree, 'fill');
    expect(new Set(set.flatMap(({ run }) => givenIn(run))).size).toBe(6);
    for (const { run, solved } of set) {
      expect(givenIn(run)[0]).toMatch(/^root = \[([1-8], ){5}null, [1-8]\]$/);
      expect(linesOf(run)[1][0].text).toMatch(/^C: val \d, left A, right B; D: /);
      expect(solved.columns.join(' ')).toBe('null A B C D E F');
    }
  });

  test('stops when the ranges have no more to give', () => {
    expect(setOf(EXAMPLES.stairs, 'fill', { n: '3..5' })).toHaveLength(3);
  });

  test.each(['knapsack', 'winner', 'edits', 'stock'])(
    'a slip in %s is the first wrong cell of its sheet',
    (id) => {
      const set = setOf(EXAMPLES[id], 'slip');
      expect(set).toHaveLength(6);
      for (const { run, planted, shown, solved, stepAt } of set) {
        const wrong = shown.rows.flatMap(({ cells }, row) =>
          cells.flatMap((cell, column) =>
            cell === solved.rows[row].cells[column] ? [] : stepAt(row, column),
          ),
        );
        expect(Math.min(...wrong)).toBe(planted.step);
        expect(planted.value).not.toBe(valueIn(run, planted.cell));
      }
    },
  );
});
