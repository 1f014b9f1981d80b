import { readFileSync } from 'node:fs';
import { cross, randomLcg, range } from 'd3';
import { describe, expect, test } from 'vitest';
import { drillsIn } from '$lib/drill/catalog.server';
import { cellInWords } from '$lib/drill/meaning';
import { locales } from '$lib/i18n/locales';
import { readInput, writeInput } from '$lib/input/read-input';
import { lessonsIn } from '$lib/lesson/catalog.server';
import { inputsFrom } from '$lib/lesson/inputs';
import { fragmentOf, readFragment } from '$lib/links/fragment';
import { formulaOf } from '$lib/notation/check/check';
import { Fault } from '$lib/notation/fault';
import { solveWithBorders } from '$lib/notation/run/borders';
import { spelled } from '$lib/notation/run/datum';
import { solve } from '$lib/notation/run/solve';
import { casesOf } from '$lib/playground/check/cases';
import { inPython } from '$lib/playground/check/reference';
import { atOnce } from '$lib/trace/slices';
import { fitsPaper } from '$lib/whiteboard/homework/variants';
import { check } from '$lib/whiteboard/verdict/check';
import { StoreCells } from '$lib/whiteboard/views/cells';
import { drillFile, drillIds, drillOf, drillSweep } from './drills';

/** A phone shows this many columns without scrolling. */
const PHONE_COLUMNS = 9;

test('every lesson ends with practice problems that exist', () => {
  const drills = drillsIn('en');
  const lessons = lessonsIn('en').filter(({ challenge }) => !challenge);
  expect(lessons.map(({ id }) => id)).toEqual(
    expect.arrayContaining([...new Set(drills.map(({ near }) => near))]),
  );
  for (const { id, practice = [] } of lessons) {
    expect(drillIds).toEqual(expect.arrayContaining(practice));
    expect(practice.length + drills.filter(({ near }) => near === id).length, id).toBeGreaterThan(
      0,
    );
  }
});

test('docs/links.md gives each default', { tags: ['thorough'] }, async () => {
  const rows = readFileSync('docs/links.md', 'utf8').split('\n');
  for (const id of drillIds) {
    const { problem, inputOf } = await drillOf(id);
    const fields = rows.find((row) => row.startsWith(`| \`${id}\``)).split('|')[2];
    const keys = fields.match(/(?<=`)\w+=.*?(?=`)/g);
    expect(keys).toHaveLength(Object.keys(problem.fields).length);
    expect(inputOf(keys.join('&'))).toEqual(problem.defaults);
  }
});

describe.each(drillIds)('%s', (id) => {
  const options = drillSweep(id);
  let loading;
  const it = (name, body) => test(name, options, async () => body(await (loading ??= drillOf(id))));
  const drawn = ({ problem, ours, formulaFor }, input) =>
    atOnce(solveWithBorders(formulaFor(ours), inputsFrom(problem, input)));

  it('has at most 60 lines of code', ({ ours }) => {
    expect((drillFile(id, 'drill.ts') + ours).trim().split('\n').length).toBeLessThanOrEqual(60);
  });

  it('gives the known answers', ({ known, run, inputOf }) => {
    expect(known.length).toBeGreaterThan(2);
    expect(known.map(([keys]) => [keys, run(inputOf(keys)).answer])).toEqual(known);
  });

  it('agrees with its brute force', async ({ judge, bruteForce, tooLarge = () => false }) => {
    const cases = (await casesOf(judge, 'small')).filter(({ input }) => !tooLarge(input));
    expect(cases.length).toBeGreaterThan(9);
    for (const { input, call, answer } of cases) {
      const rights = [bruteForce(input)].flat().map(inPython);
      expect([answer.text, ...(answer.others ?? [])].sort(), call).toEqual(rights.sort());
    }
  });

  it('passes a right recurrence with another state', async (drill) => {
    const { judge, problem, second, formulaFor } = drill;
    const { failure, stopped, passed } = await check(formulaFor(second), judge, problem);
    expect({ failure, stopped }).toEqual({});
    expect(passed).toBeGreaterThan(9);
  });

  it('fails typical wrong recurrences', async (drill) => {
    const { judge, problem, wrong, formulaFor, run, inputOf } = drill;
    expect(Object.keys(wrong).length).toBeGreaterThan(2);
    for (const [name, [text, keys, gives]] of Object.entries(wrong)) {
      expect(run(inputOf(keys), text).answer, name).toEqual(gives);
      expect(run(inputOf(keys)).answer, name).not.toEqual(gives);
      const { failure } = await check(formulaFor(text), judge, problem);
      expect(failure, name).toBeDefined();
      expect(failure.theirs, name).not.toBeInstanceOf(Fault);
    }
  });

  it('is tried only on inputs that its fields accept', ({ problem, judge }) => {
    const [{ domain }, draw] = [problem, randomLcg(0.7)];
    const shaped = cross([0, 0.5, 1], [0, 1], [0, 1]).map(([length, span, level]) =>
      domain.shaped({ length, span, level, pattern: draw }),
    );
    const random = range(60).flatMap((at) => [domain.random(draw, at / 59), problem.random(draw)]);
    const simpler = random.slice(0, 40).flatMap(domain.simpler);
    for (const input of [...domain.small(), ...judge.examples, ...shaped, ...random, ...simpler])
      if (input) expect(readInput(problem, writeInput(problem, input, 'link'))).toEqual(input);
  });

  it('runs at its limits', ({ problem, run }) => {
    for (const pattern of [() => 1, randomLcg(0.3)]) {
      const input = problem.domain.shaped({ length: 1, span: 1, level: 1, pattern });
      if (input) expect(run(input).answer).not.toBeOneOf([Infinity, -Infinity]);
    }
    expect(problem.domain.shaped({ length: 1, span: 1, level: 1, pattern: () => 1 })).toBeDefined();
  });

  it('has a default table that fits a phone, and random ones that fit on paper', (drill) => {
    const axes = new StoreCells(drawn(drill, drill.problem.defaults)).axes();
    expect(axes.at(-1).length).toBeLessThanOrEqual(PHONE_COLUMNS);
    const draw = randomLcg(0.1);
    for (let count = 0; count < 30; count++)
      expect(fitsPaper(drawn(drill, drill.problem.random(draw)))).toBe(true);
  });

  it('has a message for each hint, example and table', ({ problem, ours, formulaFor }) => {
    expect(Object.keys(JSON.parse(drillFile(id, 'messages/en.json')))).toEqual(
      expect.arrayContaining([
        'problem.statement',
        ...[1, 2, 3].map((number) => `write.hint.${number}`),
        ...Object.keys(problem.presets).map((name) => `preset.${name}`),
        ...formulaFor(ours).tables.map(({ name }) => `meaning.${name}`),
      ]),
    );
  });

  it('says what each cell of its examples means', (drill) => {
    for (const locale of locales) {
      const messages = JSON.parse(drillFile(id, `messages/${locale.id}.json`));
      const inputs =
        locale.id === 'en' ? Object.values(drill.problem.presets) : [drill.problem.defaults];
      for (const run of inputs.map((input) => drawn(drill, input)))
        for (const state of range(run.store.count).map((cell) => run.store.stateOf(cell))) {
          // Words such as "the first −1 houses" would be nonsense.
          expect(Math.min(...state)).toBeGreaterThanOrEqual(0);
          expect(cellInWords(run, state, messages)).not.toMatch(/[{}]/);
        }
    }
  });

  it('shows right answers in its worked examples', ({ ours }) => {
    for (const locale of locales) {
      const rows = [
        ...drillFile(id, `${locale.id}.md`).matchAll(/^\| `(\w+ = .+?)` \|.*\| (.+?) \|$/gm),
      ];
      expect(rows.length).toBeGreaterThan(1);
      for (const [, given, said] of rows) {
        const { answer } = atOnce(solve(formulaOf(`Input: ${given}\n${ours}`)));
        expect(said.replaceAll('`', '').replace('−', '-'), given).toBe(spelled(answer));
      }
    }
  });

  it('links only to steps that exist', (drill) => {
    for (const [, fragment] of drillFile(id, 'en.md').matchAll(/\]\((#\w+=.*?)\)/g)) {
      const { link, refusal } = readFragment(fragment, drill.problem);
      expect(refusal).toBeUndefined();
      if (link.step < Infinity)
        expect(link.step).toBeLessThanOrEqual(drawn(drill, link.input).store.count);
    }
  });

  it('keeps its default, the order of its steps, and the inputs of its class sets', (drill) => {
    const { problem } = drill;
    const { store, preset, written } = drawn(drill, problem.defaults);
    const draw = randomLcg(0.5);
    const keysOf = (input) => decodeURIComponent(fragmentOf(writeInput(problem, input, 'link')));
    expect({
      default: keysOf(problem.defaults),
      steps: [...preset, ...written].map((cell) => store.stateOf(cell)).join(' '),
      drawn: range(3)
        .map(() => keysOf(problem.random(draw)))
        .join(' '),
    }).toMatchSnapshot();
  });

  it('has the same facts in each edition’s front matter', () => {
    const factsIn = (locale) =>
      drillFile(id, `${locale}.md`).match(/^(family|difficulty|near|leetcode): .*/gm);
    for (const locale of locales) expect(factsIn(locale.id)).toEqual(factsIn('en'));
  });
});

test(
  'a table over positions passes where ours, over values, is far smaller',
  { tags: ['thorough'] },
  async () => {
    const { judge, problem, formulaFor } = await drillOf('delete-and-earn');
    const text = `a = sorted(nums)
dp[i] = sum(x for x in a if x == a[i]) + max(0, dp[j] for j in range(i) if a[j] < a[i] - 1)
answer = max(dp[i] for i in range(len(a)))`;
    const { failure, stopped } = await check(formulaFor(text), judge, problem);
    expect({ failure, stopped }).toEqual({});
  },
);
