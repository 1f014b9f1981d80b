import { callsCaption } from '../figure/calls-caption';
import type { Sheet } from '../figure/sheet/sheet';
import type { FigureSpec, Scene } from '../figure/spec';
import { grouped } from '../i18n/numbers';
import type { Text, Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import { callsExceed } from '../recurrence/count';
import type { State } from '../recurrence/recurrence';
import type { Solver, TableSolver } from '../recurrence/solver';
import type { Value } from '../values/value';
import { explain, type Words } from './words';

/** A tree is refused past this many calls, unless its figure has a limit of its own. */
const MOST_CALLS = 5000;

/** What a lesson declares for one method. Anything else of a FigureSpec overrides what is derived. */
export interface Declared<I, V extends Value> extends Partial<Omit<FigureSpec<I>, 'sheet'>> {
  solver: Solver<I, V>;
  words: Words<I, V>;
  /** `state` is the one to pick out, if any. */
  sheet?(scene: Scene<I>, state: State | undefined): Sheet;
}

/** Every lesson has a full table. Exercises, walks and the chart of work all come from it. */
interface DeclaredTable<I, V extends Value> extends Declared<I, V> {
  solver: TableSolver<I, V>;
  sheet(scene: Scene<I>, state: State | undefined): Sheet;
}

/** A figure, with its declaration. Predict mode, slips and walks need that. */
export interface LessonFigure<I = Input> extends FigureSpec<I> {
  declared: Declared<I, Value>;
}

/** By method. Each is named by the message `<method>.title`. */
export interface Figures<I = Input> extends Record<string, LessonFigure<I>> {
  table: LessonFigure<I> & { declared: DeclaredTable<I, Value> };
}

/** Derives each method's figure. One with a tree has it above the words, and counts its calls. */
export function figuresOf<I, V extends Value>(
  methods: Record<string, Declared<I, V>> & { table: DeclaredTable<I, V> },
): Figures<I> {
  return Object.fromEntries(
    Object.entries(methods).map(([method, declared]) => [method, figureOf(method, declared)]),
  ) as Figures<I>;
}

function figureOf<I, V extends Value>(method: string, declared: Declared<I, V>): LessonFigure<I> {
  const { solver, words, sheet, ...own } = declared;
  return {
    declared: declared as unknown as Declared<I, Value>,
    run: solver.run,
    layout: own.tree ? 'above' : 'beside',
    explain: (scene) =>
      explain(scene, solver, words) ?? {
        sentence: words.opening?.(scene, method) ?? scene.t.rich(`${method}.start`),
      },
    verdict:
      words.verdict ?? (({ moment, t }) => t.rich('verdict', { value: moment.answer ?? '' })),
    caption: own.tree && callsCaption,
    tooLarge: (input, t) => tooManyCalls(solver, input, t),
    sheet: sheet && ((scene) => sheet(scene, solver.stateAt(scene.input, scene.moment))),
    ...own,
  };
}

export type Predictable = { tree?: unknown; compared?: unknown };

/** Whether a figure can ask for each value before it shows it. */
export function canPredict({ tree, compared }: Predictable): boolean {
  return !tree && !compared;
}

function tooManyCalls<I, V extends Value>(
  solver: Solver<I, V>,
  input: I,
  t: Translate,
): Text | undefined {
  if (solver.kind === 'table') return undefined;
  const remembers = Boolean(solver.plan(input).memo);
  if (!callsExceed(solver.recurrence(input), remembers, MOST_CALLS)) return undefined;
  return t.rich('limit.calls', { limit: grouped(MOST_CALLS) });
}
