// What Java, C++ and TypeScript have in common.
import { type Code, Grip, gripped, indented } from './code';
import type { Counting, Dialect } from './dialect';

export const block = (head: string, body: string[]): string[] => [
  `${head} {`,
  ...indented(body),
  '}',
];

export const braces: Pick<Dialect, 'isTyped' | 'choice' | 'branches' | 'repeat'> = {
  isTyped: true,
  choice: (condition, then, otherwise) =>
    `${gripped(condition, Grip.or)} ? ${gripped(then, Grip.or)} : ${otherwise.text}`,
  branches: (branches) => [
    ...branches.flatMap(({ test, body }, at) => [
      `${at > 0 ? '} else ' : ''}${test ? `if (${test}) ` : ''}{`,
      ...indented(body),
    ]),
    '}',
  ],
  repeat: (test, body) => block(`while (${test})`, body),
};

export const WORDS = {
  and: '&&',
  or: '||',
  not: '!',
  true: 'true',
  false: 'false',
  end: ';',
  comment: '//',
};

/** `i < n` reads better than `i <= n - 1`. */
export function countingLoop(
  typeName: string,
  name: string,
  counting: Counting,
  body: string[],
): string[] {
  const { first, last, end, stride, direction } = counting;
  const [sign, step] = direction > 0 ? '<+' : '>-';
  const limit = (code: Code): string => gripped(code, Grip.sum);
  const test =
    end.text.length < last.text.length ? `${sign} ${limit(end)}` : `${sign}= ${limit(last)}`;
  const next = stride.text === '1' ? step + step : ` ${step}= ${stride.text}`;
  return block(`for (${typeName} ${name} = ${first.text}; ${name} ${test}; ${name}${next})`, body);
}

/** `type name = value;` */
export const declareTyped: Dialect['declare'] = (name, typeName, value) => [
  `${typeName} ${name}${value === undefined ? '' : ` = ${value}`};`,
];

export const letterLiteral = (value: string): string =>
  `'${value === '"' ? value : JSON.stringify(value).slice(1, -1).replace("'", "\\'")}'`;
