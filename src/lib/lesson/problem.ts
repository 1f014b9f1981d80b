import type { Tones } from '../figure/tone';
import type { Input, InputRules } from '../input/read-input';
import type { Solver } from '../recurrence/solver';
import type { LessonFigure } from './figures';
import type { Practice } from './practice';
import type { SolutionModule } from './solution';

/** What `src/lib/problems/<lesson>/problem.ts` exports. */
export interface Problem<I extends Input = Input> extends InputRules<I> {
  /** Each is named by the message `preset.<id>`. */
  presets: Record<string, I>;
  /** A small input, made with a source of numbers from 0 up to 1. */
  random(draw: () => number): I;
  /** By method. Each is named by the message `<method>.title`. One of them is `table`. */
  figures: Record<string, LessonFigure<I>>;
  defaultMethod: string;
  tones: Tones;
  // Their kind of value is each lesson's own business.
  /* eslint-disable @typescript-eslint/no-explicit-any */
  practice(): Promise<{ practice: Practice<I, any> }>;
  solution?(): Promise<SolutionModule<I, any>>;
  /* eslint-enable @typescript-eslint/no-explicit-any */
}

/** The full table's. Exercises, walks and the chart of work all come from it. */
export function mainSolver<I extends Input>({ figures }: Problem<I>): Solver<I> {
  const solver = figures.table.declared?.solver;
  if (!solver) throw new Error('A lesson’s table must be declared with figuresOf');
  return solver;
}
