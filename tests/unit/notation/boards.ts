import { readFileSync } from 'node:fs';
import { translator } from '$lib/i18n/translate';
import { formulaOf } from '$lib/notation/check/check';
import { Fault } from '$lib/notation/fault';
import { solveWithBorders } from '$lib/notation/run/borders';
import { atOnce } from '$lib/trace/slices';
import { inputsFrom } from '$lib/lesson/inputs';
import { problems } from '../lessons';
import { course } from '../facts';
import { others } from './recurrences';

export const runOf = (text, inputs = {}) =>
  atOnce(solveWithBorders(formulaOf(text, Object.keys(inputs), inputs), inputs));

export const answerTo = (expression) => runOf(`answer = ${expression}`).answer;

export function faultIn(text, inputs) {
  try {
    runOf(text, inputs);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

export const inputsFor = (id, input = problems[id].defaults) => inputsFrom(problems[id], input);

/** By name: a text, and the inputs that it does not have itself. */
export const texts = Object.entries({
  ...Object.fromEntries(Object.entries(course).map(([id, text]) => [id, [text, inputsFor(id)]])),
  ...Object.fromEntries(Object.entries(others).map(([name, [text]]) => [name, [text, {}]])),
}).map(([name, [text, inputs]]) => ({ name, text, inputs }));

export function wordsIn(locale = 'en') {
  const files = [
    ...['figure', 'activities', 'input', 'homework'].map(
      (area) => `i18n/messages/${locale}/${area}`,
    ),
    ...['board', 'faults', 'check', 'programs', 'homework'].map(
      (area) => `whiteboard/messages/${locale}/${area}`,
    ),
  ];
  return translator(
    Object.assign(
      {},
      ...files.map((file) => JSON.parse(readFileSync(`src/lib/${file}.json`, 'utf8'))),
    ),
  );
}
