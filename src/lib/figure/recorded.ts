import type { Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import { Moment } from '../trace/moment';
import { recording } from '../trace/run';
import type { Trace } from '../trace/trace';
import type { FigureSpec, Scene } from './spec';

export interface Recorded {
  trace: Trace;
  rival?: Trace;
}

export function* recordFigure(spec: FigureSpec, input: Input): Generator<number, Recorded, void> {
  const trace = yield* recording(spec.run, input);
  return { trace, rival: spec.rival && (yield* recording(spec.rival, input)) };
}

export function sceneAt(
  { trace, rival }: Recorded,
  step: number,
  input: Input,
  t: Translate,
): Scene {
  return { input, moment: new Moment(trace, step), rival: rival && new Moment(rival, step), t };
}
