// A whole program for a formula, in one language.
import type { Translate } from '../../i18n/translate';
import type { Language } from '../../listings/listing';
import { INDEX, LETTER, listType, TEXT, TRUTH, type Type, WIDE } from '../analyse/type';
import { Typing } from '../analyse/typing';
import { type Expr, literal, node } from '../expression';
import type { Datum } from '../run/datum';
import type { Run } from '../run/solve';
import type { Schedule } from '../schedule/schedule';
import { atom, spaced } from './code';
import { cpp } from './cpp';
import type { Dialect, Parts } from './dialect';
import { java } from './java';
import { withLoops } from './loops';
import { withMemo, withStack } from './memo';
import { notesOn, textsIn } from './notes';
import type { ObjectKind } from './objects';
import { Pad } from './pad';
import { python } from './python';
import { Skeleton } from './skeleton';
import { typescript } from './typescript';

/** What LeetCode calls a problem's function, and what that returns. */
export interface Signature {
  name: string;
  result: 'boolean' | 'int' | 'long' | 'String';
  /** By name, the inputs that it gives as objects. */
  objects?: Record<string, ObjectKind>;
}

export interface Request {
  language: Language;
  /** Bottom-up goes by a schedule or, where none was found, by a stack of waiting cells. */
  method: 'memo' | 'stack' | Schedule;
  /** Without one, the program calls itself on the text's own inputs. */
  signature?: Signature;
  /** The only notes that may stand above the code. Without this, any may. */
  notes?: string[];
}

const RESULTS: Record<Signature['result'], Type> = {
  boolean: TRUTH,
  int: INDEX,
  long: WIDE,
  String: TEXT,
};

function dialectOf(run: Run, language: Language): Dialect {
  const isAscii = !/[^\0-~]/.test(textsIn(run));
  return { py: python, java, cpp: cpp(isAscii), ts: typescript }[language];
}

/** The code, under a comment that says what it assumes and where its language differs. */
export function programOf(run: Run, request: Request, t: Translate): string {
  const notes = notesOn(run, request, typingOf(run, request), dialectOf(run, request.language), t);
  return spaced([notes, [codeOf(run, request, t)]]).join('\n');
}

/** Throws a Fault if the language cannot hold the formula's values. */
export function codeOf(given: Run, request: Request, t: Translate): string {
  const { language, method, signature } = request;
  const run = signature ? withConstants(given) : given;
  const { formula } = run;
  const dialect = dialectOf(run, language);
  const [pad, typing] = [new Pad(dialect), typingOf(run, request)];
  const name = pad.fresh(signature?.name ?? 'solve');
  const result = signature ? RESULTS[signature.result] : typing.of(formula.answer);
  const hasRoutines = typeof method === 'string' && formula.tables.length > 0;
  const skeleton = new Skeleton(
    formula,
    pad,
    typing,
    { result, hasRoutines, objects: signature?.objects },
    t,
  );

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
    main: { name, parameters: skeleton.inputs, result, body: parts.body },
    fields: skeleton.fields,
    helpers: [...pad.helpers],
    isRecursive: method === 'memo' && hasRoutines,
    example: signature ? undefined : example,
  };
  return `${dialect.file(file).join('\n')}\n`;
}

/** LeetCode passes only the problem's inputs. A line such as `MOD = 1000000007` is no parameter. */
function withConstants(run: Run): Run {
  const definitions = run.formula.definitions.map((each) => ({ ...each, isInput: !each.value }));
  return { ...run, formula: { ...run.formula, definitions } };
}

function typingOf(run: Run, { method, signature }: Request): Typing {
  const grids = Object.entries(signature?.objects ?? {}).filter(([, kind]) => kind === 'char[][]');
  return new Typing(run, {
    inputs: new Map(grids.map(([name]) => [name, listType(listType(LETTER))])),
    nonEmpty: typeof method === 'string' ? undefined : method.nonEmpty,
  });
}

function exprOf(datum: Datum): Expr {
  return Array.isArray(datum) ? node({ kind: 'list' }, datum.map(exprOf)) : literal(datum);
}
