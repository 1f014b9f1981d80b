// The comment at the top of a program.
import type { Translate } from '../../i18n/translate';
import type { Language } from '../../listings/listing';
import { isNumber, mayBeInfinite } from '../analyse/type';
import type { Typing } from '../analyse/typing';
import { cellsIn, type Expr, nodesIn, smallNumber } from '../expression';
import { expressionsOf, type Formula } from '../formula';
import { assumptionInWords } from '../print/assumptions';
import { shown, spelled } from '../run/datum';
import type { Run } from '../run/solve';
import type { Schedule } from '../schedule/schedule';
import type { Dialect } from './dialect';

const LINE = 88;

function piecesOf({ definitions, tables, answer }: Formula): Expr[] {
  const worked = definitions.flatMap(({ value, isInput }) => (value && !isInput ? value : []));
  return [...worked, ...tables.flatMap(expressionsOf), answer].flatMap(nodesIn);
}

export function textsIn({ formula, globals }: Run): string {
  return (
    spelled(globals) + piecesOf(formula).map((expr) => (expr.kind === 'literal' ? expr.value : ''))
  );
}

/** What the program assumes, and where its language differs from the notation. */
export function notesOn(
  run: Run,
  {
    language,
    method,
    notes: wanted,
  }: { language: Language; method: 'memo' | 'stack' | Schedule; notes?: string[] },
  typing: Typing,
  { largest, hasWidths, words }: Dialect,
  t: Translate,
): string[] {
  const pieces = piecesOf(run.formula);
  const uses = (signs: string[]): boolean =>
    pieces.some(
      (expr) =>
        isNumber(typing.of(expr)) &&
        signs.includes('operator' in expr ? expr.operator : expr.kind === 'fold' ? expr.name : ''),
    );
  const assumed =
    typeof method === 'string' ? [] : method.assumptions.map((each) => assumptionInWords(each, t));
  const hasInfinity = [...typing.globals, ...pieces.map((expr) => typing.of(expr))].some(
    mayBeInfinite,
  );
  const hasFixedAnswer = cellsIn(run.formula.answer).some(({ parts }) =>
    parts.some((index) => (smallNumber(index) ?? 0) > 1),
  );
  const notes: [applies: unknown, key: string][] = [
    [run.formula.definitions.some(({ isHidden }) => isHidden), 'tree'],
    [
      pieces.some(({ sort }) => sort === 'set') ||
        run.formula.tables.some(({ sorts }) => sorts.includes('set')),
      'sets',
    ],
    [method === 'stack' && run.formula.tables.length > 0, 'stack'],
    [method === 'stack' && hasFixedAnswer, 'fixed'],
    [assumed.length > 0, 'assumes'],
    [typeof method !== 'string' && run.formula.orders.length > 0, 'order'],
    [largest && uses(['+', '-', '*', '**', '<<', 'sum']), hasWidths ? 'overflow' : 'rounding'],
    [largest && run.largest > largest, 'tooLarge'],
    [language === 'ts' && uses(['&', '|', '^', '~', '<<', '>>']), 'bits'],
    [hasWidths && hasInfinity, 'infinity'],
    [method === 'memo' && language !== 'py' && run.formula.tables.length > 0, 'depth'],
    [['java', 'ts'].includes(language) && /[\u{10000}-\u{10ffff}]/u.test(textsIn(run)), 'emoji'],
  ];
  const params = {
    assumptions: assumed.join(t('assume.and')),
    number: shown(run.largest),
    exact: t(`note.exact.${language === 'py' ? 'ts' : language}`),
  };
  return notes
    .filter(([, key]) => wanted?.includes(key) ?? true)
    .flatMap(([applies, key]) => (applies ? wrapped(t(`note.${key}`, params)) : []))
    .map((line) => `${words.comment} ${line}`);
}

/** Chinese has no spaces to break at, and its characters are twice as wide. */
function wrapped(note: string): string[] {
  const line = /\p{sc=Han}/u.test(note)
    ? `.{1,${LINE / 2}}(?![\\w，。；：])`
    : `\\S.{0,${LINE}}(?= |$)|\\S+`;
  return [...note.matchAll(new RegExp(line, 'gu'))].map(([text]) => text.trim());
}
