// A practice problem's right answers, from a run of its own recurrence.
import type { Drill } from '../../drill/drill';
import type { Input } from '../../input/read-input';
import { inputsFrom } from '../../lesson/inputs';
import type { Formula } from '../../notation/formula';
import { Filler } from '../../notation/run/filler';
import { type Run, solve } from '../../notation/run/solve';
import { atOnce } from '../../trace/slices';
import type { Value } from '../../values/value';
import { inPython, type Reference } from './reference';

export function textReference(drill: Drill, formula: Formula): Reference {
  /** How large a table will be is not known before the run, so a run that outgrows it is dropped. */
  function* runWithin(input: Input, mostCells: number): Generator<number, Run | undefined, void> {
    const filler = new Filler(formula);
    const running = solve(formula, inputsFrom(drill, input), filler);
    for (;;) {
      const { done, value } = running.next();
      if (filler.store.count > mostCells) return undefined;
      if (done) return value;
      yield 0;
    }
  }

  return {
    *answer(input, mostCells) {
      const run = yield* runWithin(input, mostCells);
      if (!run) return undefined;
      const text = inPython(run.answer);
      const others = drill.answers?.(input, run.answer as Value).map(inPython);
      const cells = run.store.count;
      return {
        text,
        others: others?.filter((each) => each !== text),
        cells,
        work: cells + run.reads,
      };
    },
    callsExceed: (input, calls) => (atOnce(runWithin(input, calls))?.calls ?? Infinity) > calls,
  };
}
