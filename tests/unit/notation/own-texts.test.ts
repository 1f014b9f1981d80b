import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { displayAt } from '$lib/notation/precompile/displays';
import { markedFormula, withoutComments } from '$lib/notation/precompile/marked';
import { recurrenceModule, slipsModule } from '$lib/notation/precompile/modules';
import { compileLesson } from '$lib/markdown/plugin';
import { asValue } from '$lib/notation/run/recurrence';
import { solve } from '$lib/notation/run/solve';
import { answerOf, valuesOf } from '$lib/recurrence/evaluate';
import { atOnce } from '$lib/trace/slices';
import { inputsFrom } from '$lib/lesson/inputs';
import { casesOf } from '../brute-forces';
import { problems, sweepOf } from '../lessons';

const sources = import.meta.glob(['/content/*/*.dp', '!**/slips.dp', '!**/parts.dp'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const compiled = import.meta.glob(['/content/*/*.dp', '!**/slips.dp', '!**/parts.dp'], {
  eager: true,
  import: 'recurrence',
});

describe.each(Object.keys(sources))('%s', (path) => {
  test('gives a lesson the cells and the answer that it gives on the whiteboard', () => {
    const id = path.split('/')[2];
    const formula = markedFormula(sources[path]);
    for (const input of casesOf(id).cases.slice(0, 150)) {
      const inputs = inputsFrom(problems[id], input);
      const { store, answer } = atOnce(solve(formula, inputs));
      const recurrence = compiled[path](input);
      const valueOf = valuesOf(recurrence);
      const cells = store.values.map((_, cell) => valueOf(store.stateOf(cell)));
      expect([...cells, answerOf(recurrence)].map(String)).toEqual(
        [...store.values, asValue(answer)].map(String),
      );
    }
  });
});

const sourceOf = (id) => sources[`/content/${id}/recurrence.dp`];

test.each([
  ['climbing-stairs', 'add', 'ways', String.raw`ways(i) = {}|ways(i - 1)|{} + ways(i - 2)`],
  [
    'edit-distance',
    'edit',
    undefined,
    String.raw`dp[i][j] = {}|\min \, \begin{cases} dp[i - 1][j - 1] + 1 \\ dp[i - 1][j] + 1 \\ dp[i][j - 1] + 1 \end{cases}`,
  ],
  [
    'rod-cutting',
    'choose',
    undefined,
    String.raw`dp[j] = {}|\max\limits_{1 \le k \le j} \;|( prices[k - 1]|{} + dp[j - k] )`,
  ],
])('%s displays its case in pieces', (id, place, name, latex) => {
  const pieces = displayAt(sourceOf(id), place, name).join('|');
  expect(pieces.replaceAll(/\\text\{(\w+)\}/g, '$1')).toBe(latex);
});

for (const id of Object.keys(problems))
  test(`${id} links to its own text on the whiteboard`, sweepOf(id), async () => {
    const path = `content/${id}/zh-hant.md`;
    const page = await compileLesson(readFileSync(path, 'utf8'), path);
    const [, problem, text] = /whiteboard\/#problem=([\w-]+)&amp;text=([^"]+)/.exec(page);
    expect([problem, decodeURIComponent(text)]).toEqual([id, withoutComments(sourceOf(id))]);
    expect(decodeURIComponent(text)).not.toContain('#');
  });

test.each([
  ['dp[i] = dp[i-1] + dp[i-2]  # @add: one', 'needs 2 roles, and has 1'],
  ['dp[i] = 2 * max(dp[i-1], dp[i-2])  # @choose: one, two', 'cannot use 2 * max'],
  ['dp[i] = dp[i-1] + dp[i-2] / 2  # @add: one, two', 'cannot use dp[i-2] / 2'],
])('the build refuses %s', (line, message) => {
  const source = `# Given: n\ndp[i] = 1 if i < 2\n${line}\nanswer = dp[n]`;
  expect(() => recurrenceModule(source)).toThrow(message);
});

test('the build refuses a slip for a place that no case has', () => {
  const slips = '## typo\ndp[i] = dp[i-1]  # @ad';
  expect(() => slipsModule(slips, sourceOf('climbing-stairs'))).toThrow('No case is marked @ad');
});
