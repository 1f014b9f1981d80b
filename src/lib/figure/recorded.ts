import type { Input } from '../input/read-input';
import { recording } from '../trace/run';
import type { Trace } from '../trace/trace';
import type { FigureSpec } from './spec';

export interface Recorded {
  trace: Trace;
  rival?: Trace;
}

export function* recordFigure(spec: FigureSpec, input: Input): Generator<number, Recorded, void> {
  const trace = yield* recording(spec.run, input);
  return { trace, rival: spec.rival && (yield* recording(spec.rival, input)) };
}
