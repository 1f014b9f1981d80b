import type { Tones } from '../figure/tone';
import type { Input, InputRules } from '../input/read-input';
import type { TableSolver } from '../recurrence/solver';
import type { Figures, Predictable } from './figures';
import type { Practice } from './practice';
import type { SolutionModule } from './solution';

/** What every problem has, in the course or for practice. */
export interface Posed<I extends Input = Input> extends InputRules<I> {
  /** Each is named by the message `preset.<id>`. */
  presets: Record<string, I>;
  /** A small input, made with a source of numbers from 0 up to 1. */
  random(draw: () => number): I;
  figures: Record<string, Predictable>;
  defaultMethod: string;
}

/** What `src/lib/problems/<lesson>/problem.ts` exports. */
export interface Problem<I extends Input = Input> extends Posed<I> {
  figures: Figures<I>;
  tones: Tones;
  // Their kind of value is each lesson's own business.
  /* eslint-disable @typescript-eslint/no-explicit-any */
  practice(): Promise<{ practice: Practice<I, any> }>;
  solution?(): Promise<SolutionModule<I, any>>;
  /* eslint-enable @typescript-eslint/no-explicit-any */
}

/** The full table's. */
export function mainSolver<I extends Input>({ figures }: Problem<I>): TableSolver<I> {
  return figures.table.declared.solver;
}
