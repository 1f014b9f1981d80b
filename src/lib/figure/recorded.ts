import type { Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { Difference } from '../recurrence/difference';
import { Moment } from '../trace/moment';
import { recording } from '../trace/method';
import type { Trace } from '../trace/trace';
import type { FigureSpec, Scene } from './spec';

export interface Recorded {
  trace: Trace;
  compared?: Trace;
  alongside?: FigureSpec['alongside'];
  difference?: Difference;
}

export function* recordFigure(spec: FigureSpec, input: Input): Generator<number, Recorded, void> {
  const trace = yield* recording(spec.run, input);
  const compared = spec.compared && (yield* recording(spec.compared, input));
  const difference = spec.differenceIn && (yield* spec.differenceIn(trace, input));
  return { trace, compared, alongside: spec.alongside, difference };
}

export function sceneAt(
  { trace, compared, alongside, difference }: Recorded,
  step: number,
  input: Input,
  t: Translate,
): Scene {
  // Two runs of different lengths still end together.
  const other = step === trace.length ? Infinity : (alongside?.(step) ?? step);
  return {
    input,
    moment: new Moment(trace, step),
    compared: compared && new Moment(compared, Math.min(other, compared.length)),
    difference,
    t,
  };
}
