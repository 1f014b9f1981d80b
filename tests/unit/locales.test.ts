import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { shorten } from '$lib/i18n/numbers';
import { translator } from '$lib/i18n/translate';
import { readFragment } from '$lib/links/fragment';
import { GUIDES } from '$lib/site/guides';
import { record } from '$lib/trace/method';
import { drillIds } from './drills';
import { problems } from './lessons';

const catalogs = import.meta.glob(
  ['/src/lib/*/messages/*/*.json', '/content/*/messages/*/*.json', '/drills/*/messages/*.json'],
  { eager: true, import: 'default' },
);
const pages = [...Object.keys(problems), ...drillIds, ...GUIDES];
const folderOf = (id) =>
  GUIDES.includes(id) ? 'guides' : drillIds.includes(id) ? 'drills' : 'content';
const prose = (id, locale) => readFileSync(`${folderOf(id)}/${id}/${locale}.md`, 'utf8');
const slots = (message) =>
  [...new Set([...message.matchAll(/\{(\w+)/g)].map((match) => match[1]))].sort();
const shape = (messages) => Object.entries(messages).map(([key, message]) => [key, slots(message)]);
const skeleton = (markdown) =>
  // A guide's tags carry words of their own.
  markdown
    .replace(/ (label|button|title)="[^"]*"/g, ' $1')
    .match(/\{#[\w-]+\}|<[A-Z].*>|\]\(#.*?\)|^- \[.\]|^```[^`]+```/gm);

describe.each(locales.slice(1).map(({ id }) => id))('%s', (locale) => {
  test.each(Object.keys(catalogs).filter((path) => /\/en[/.]/.test(path)))(
    'has the messages and slots of %s',
    (path) => {
      expect(shape(catalogs[path.replace(/\/en(?=[/.])/, `/${locale}`)])).toEqual(
        shape(catalogs[path]),
      );
    },
  );

  test.each(pages)('has the headings, figures, links and code of %s', (lesson) => {
    expect(skeleton(prose(lesson, locale))).toEqual(skeleton(prose(lesson, 'en')));
  });
});

test.each([
  ['zh-hans', /[「」]|陣列|迴圈|程式碼|這|個/],
  ['zh-hant', /[“”]|數組|遞歸|算法(?<!演算法)|代碼|調用|默認|貪心|鏈接|这|个/],
])('%s keeps to its own terms, punctuation and spacing', (locale, foreign) => {
  const messages = Object.entries(catalogs).flatMap(([path, each]) =>
    path.includes(locale) ? Object.values(each) : [],
  );
  const lines = [...messages, ...pages.flatMap((id) => prose(id, locale).split('\n'))];
  const cramped = /\p{sc=Han}[A-Za-z\d]|[A-Za-z\d]\p{sc=Han}|\p{sc=Han}[,;?!]/u;
  expect(lines.filter((line) => foreign.test(line) || cramped.test(line))).toEqual([]);
});

describe.each(Object.entries(problems))('%s', (lesson, problem) => {
  test('shows each method once, and has a heading for the main one', () => {
    const shown = [...prose(lesson, 'en').matchAll(/<Figure method="(.+?)"/g)].map(
      (match) => match[1],
    );
    expect(shown.sort()).toEqual(Object.keys(problem.figures).sort());
    expect(prose(lesson, 'en')).toContain(`{#${problem.defaultMethod}}`);
  });

  test('has a proof, unless it is a challenge', () => {
    const text = prose(lesson, 'en');
    expect(text.split('<Proof>').length - 1).toBe(/^challenge: true$/m.test(text) ? 0 : 1);
  });

  test('links only to steps that exist', () => {
    for (const [, fragment] of prose(lesson, 'en').matchAll(/\]\((#\w+=.*?)\)/g)) {
      const { link, refusal } = readFragment(fragment, problem);
      expect(refusal).toBeUndefined();
      if (link.step < Infinity)
        expect(link.step).toBeLessThanOrEqual(
          record(problem.figures[link.method].run, link.input).length,
        );
    }
  });
});

test('a reader’s text never becomes markup or a slot', () => {
  const t = translator({ said: '<b>{n}</b> {n|way|ways}: {text}' });
  expect(t.rich('said', { n: 1, text: '<b>{n}</b>' })).toEqual([
    { text: '1', style: 'b' },
    { text: ' way: <b>{n}</b>' },
  ]);
});

test.each([
  [-221, 4, '−221'],
  [2n ** 60n, 7, '1.15e18'],
  [-999999999, 7, '−1e9'],
  [1234567, 5, '1.2e6'],
  [10n ** 309n, 24, '1e309'],
  [-(10n ** 400n) * 123n, 24, '−1.23e402'],
  [1 / 3, 6, '3.3e−1'],
  ['👍🏽', 2, '👍🏽'],
  ['👍🏽abc', 2, '👍🏽…'],
])('%s in %i characters is %s', (value, width, text) => expect(shorten(value, width)).toBe(text));
