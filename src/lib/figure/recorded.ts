import type { Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import { Moment } from '../trace/moment';
import { recording } from '../trace/method';
import type { Trace } from '../trace/trace';
import type { FigureSpec, Scene } from './spec';

export interface Recorded {
  trace: Trace;
  compared?: Trace;
}

export function* recordFigure(spec: FigureSpec, input: Input): Generator<number, Recorded, void> {
  const trace = yield* recording(spec.run, input);
  return { trace, compared: spec.compared && (yield* recording(spec.compared, input)) };
}

export function sceneAt(
  { trace, compared }: Recorded,
  step: number,
  input: Input,
  t: Translate,
): Scene {
  return {
    input,
    moment: new Moment(trace, step),
    compared: compared && new Moment(compared, step),
    t,
  };
}
