// A whole program for a formula, in one language.
import type { Translate } from '../../i18n/translate';
import type { Language } from '../../listings/listing';
import { INDEX, isNumber, mayBeInfinite, TRUTH, type Type, WIDE } from '../analyse/type';
import { Typing } from '../analyse/typing';
import { cellsIn, type Expr, literal, node, nodesIn, smallNumber } from '../expression';
import { expressionsOf, type Formula } from '../formula';
import { assumptionInWords } from '../print/assumptions';
import { type Datum, shown, spelled } from '../run/datum';
import type { Run } from '../run/solve';
import type { Schedule } from '../schedule/schedule';
import { atom } from './code';
import { cpp } from './cpp';
import type { Dialect, Parts } from './dialect';
import { java } from './java';
import { withLoops } from './loops';
import { withMemo, withStack } from './memo';
import { Pad } from './pad';
import { python } from './python';
import { Skeleton } from './skeleton';
import { typescript } from './typescript';

/** What LeetCode calls a problem's function, and what that returns. */
export interface Signature {
  name: string;
  result: 'boolean' | 'int' | 'long';
}

export interface Request {
  language: Language;
  /** Bottom-up goes by a schedule or, where none was found, by a stack of waiting cells. */
  method: 'memo' | 'stack' | Schedule;
  /** Without one, the program calls itself on the text's own inputs. */
  signature?: Signature;
}

const RESULTS: Record<Signature['result'], Type> = { boolean: TRUTH, int: INDEX, long: WIDE };
const LINE = 88;

/** Throws a Fault if the language cannot hold the formula's values. */
export function programOf(run: Run, request: Request, t: Translate): string {
  const { language, method, signature } = request;
  const { formula } = run;
  const isAscii = !/[^\0-~]/.test(textsIn(run));
  const dialect = { py: python, java, cpp: cpp(isAscii), ts: typescript }[language];
  const [pad, typing] = [new Pad(dialect), new Typing(run)];
  const name = pad.fresh(signature?.name ?? 'solve');
  const result = signature ? RESULTS[signature.result] : typing.of(formula.answer);
  const hasRoutines = typeof method === 'string' && formula.tables.length > 0;
  const skeleton = new Skeleton(formula, pad, typing, { result, hasRoutines }, t);

  const parts =
    method === 'memo'
      ? withMemo(skeleton)
      : method === 'stack'
        ? withStack(skeleton)
        : withLoops(skeleton, method);
  const example = skeleton.inputs.map(({ at, ...input }) => ({
    ...input,
    value: skeleton.writerFor(() => atom('', INDEX)).valueAs(exprOf(run.globals[at]), input.type)
      .text,
  }));
  const file: Parts = {
    ...parts,
    notes: notesOn(run, request, dialect, typing, t).flatMap((note) =>
      wrapped(note).map((line) => `${dialect.words.comment} ${line}`),
    ),
    main: { name, parameters: skeleton.inputs, result, body: parts.body },
    fields: skeleton.fields,
    helpers: [...pad.helpers],
    isRecursive: method === 'memo' && hasRoutines,
    example: signature ? undefined : example,
  };
  return `${dialect.file(file).join('\n')}\n`;
}

function exprOf(datum: Datum): Expr {
  return Array.isArray(datum) ? node({ kind: 'list' }, datum.map(exprOf)) : literal(datum);
}

function piecesOf({ definitions, tables, answer }: Formula): Expr[] {
  const worked = definitions.flatMap(({ value, isInput }) => (value && !isInput ? value : []));
  return [...worked, ...tables.flatMap(expressionsOf), answer].flatMap(nodesIn);
}

function textsIn({ formula, globals }: Run): string {
  return (
    spelled(globals) + piecesOf(formula).map((expr) => (expr.kind === 'literal' ? expr.value : ''))
  );
}

/** What the program assumes, and where its language differs from the notation. */
function notesOn(
  run: Run,
  { language, method }: Request,
  { largest, hasWidths }: Dialect,
  typing: Typing,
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
  return notes.flatMap(([applies, key]) => (applies ? t(`note.${key}`, params) : []));
}

/** Chinese has no spaces to break at, and its characters are twice as wide. */
function wrapped(note: string): string[] {
  const line = /\p{sc=Han}/u.test(note)
    ? `.{1,${LINE / 2}}(?![\\w，。；：])`
    : `\\S.{0,${LINE}}(?= |$)|\\S+`;
  return [...note.matchAll(new RegExp(line, 'gu'))].map(([text]) => text.trim());
}
