import { bare } from '../figure/sheet/bare';
import type { Sheet } from '../figure/sheet/sheet';
import { type Side, sideBySide } from '../figure/side-by-side';
import type { FigureSpec, Scene } from '../figure/spec';
import { grouped } from '../i18n/numbers';
import type { Text } from '../i18n/translate';
import type { Input } from '../input/read-input';
import { differenceIn } from '../recurrence/difference';
import { valuesOf } from '../recurrence/evaluate';
import { countSteps, stateOfStep, stepOfState } from '../recurrence/order';
import type { State } from '../recurrence/recurrence';
import { slipped } from '../recurrence/slip';
import { bestGoal } from '../recurrence/walk';
import type { Key } from '../trace/key';
import type { Recorder } from '../trace/recorder';
import type { Running } from '../trace/method';
import type { Value } from '../values/value';
import type { Slips } from './slips';

/** Two longer tables could not be compared by eye. */
const MOST_STEPS = 2500;

/**
 * A figure that runs a slip beside the correct run, on one input. It has words of its own, because
 * what a lesson says of a cell is false once the cell is wrong.
 */
export function watching(slips: Slips, method: string, id: string, input: Input): FigureSpec {
  const { declared, tooLarge, caption } = slips.problem.figures[method];
  const slip = slips.practice.slips[id];
  const solver = slips.solverOf(method);
  const wrong = slipped(solver, method, slip);
  const recurrence = solver.recurrence(input);
  const right = valuesOf(recurrence);
  const printed = (result: Value): Value => recurrence.answer?.(result) ?? result;

  // Found when first needed, which is never for an input that is too large.
  let both: [slipped: Value, correct: Value] | undefined;
  const results = (): [slipped: Value, correct: Value] =>
    (both ??= [slips.result(id, input, method), slips.rightResult(input, method)]);

  function sentence({ moment, difference, t }: Scene): Text {
    const first = moment.step === difference?.step ? difference : undefined;
    const state = first?.state ?? wrong.stateAt(input, moment);
    if (!state) return t.rich('watch.start', { slip: t(`slip.${id}.name`) });
    const { value } = first ?? moment.current ?? {};
    const cell = wrong.namer(input)(state);
    if (value === undefined) return t.rich('watch.call', { cell });

    const facts = { cell, value, right: right(state) };
    if (value === facts.right) return t.rich('watch.same', facts);
    if (!first) return t.rich('watch.differs', facts);
    return [...t.rich('watch.first', facts), ...slips.say(id, input, state, right, value, t)];
  }

  /** If no cell is wrong and yet the result is, the slip is explained at the end. */
  function ending({ moment, difference, t }: Scene): Text {
    if (!moment.atEnd || difference) return [];
    const [value, correct] = results();
    const goal = bestGoal(recurrence, right) ?? [...wrong.recurrence(input).goals].at(0);
    if (!goal || value === correct) return [];
    const opening = moment.isEmpty ? [] : t.rich('watch.misread');
    return [...opening, ...slips.say(id, input, goal, right, value, t)];
  }

  const slot = (state: State): Key =>
    (wrong.kind === 'table' ? wrong.plan(input).slot?.(state) : undefined) ?? state;

  const plainSheet = (scene: Scene): Sheet => bare(declared.sheet?.(scene, undefined) as Sheet);
  const keyOf: Side['keyOf'] = ({ state }) => slot(state);

  /** The slip's own table. If it looks for the answer elsewhere, that is where the mark goes. */
  function slipSheet(scene: Scene): Sheet {
    const changed = slip.kind === 'input' ? slip.input(input) : input;
    const own = plainSheet({ ...scene, input: changed });
    const [goal] = slip.kind === 'ending' ? slip.ending(input).goals : [];
    return goal && own.mark ? { ...own, mark: { ...own.mark, key: slot(goal) } } : own;
  }

  return {
    layout: 'stacked',
    *run(recorder: Recorder): Running {
      yield* wrong.solve(recorder, input);
      return printed(slips.result(id, input, method));
    },
    compared: solver.run,
    differenceIn: (trace) => differenceIn(wrong, input, trace, right),
    // Whatever the slip's order, the correct table is shown working out the same state.
    alongside(step) {
      if (step === 0 || wrong.kind !== 'table' || solver.kind !== 'table') return step;
      const state = stateOfStep(wrong.plan(input).order, step);
      return stepOfState(solver.plan(input).order, state) || step;
    },
    tooLarge(_, t) {
      if (!slips.finishes(id, input)) return t.rich(`slip.${id}.fails`);
      const isLong = [solver, wrong].some(
        (each) => each.kind === 'table' && countSteps(each.plan(input).order) > MOST_STEPS,
      );
      return isLong
        ? t.rich('watch.tooLarge', { limit: grouped(MOST_STEPS) })
        : tooLarge?.(input, t);
    },
    explain: (scene) => ({ sentence: [...sentence(scene), ...ending(scene)] }),
    ...sideBySide(
      { label: ({ t }) => t('watch.slip'), sheet: slipSheet, keyOf },
      { label: ({ t }) => t('watch.correct'), sheet: plainSheet, keyOf },
    ),
    caption(scene) {
      if (scene.moment.isEmpty) return scene.t.rich('watch.empty');
      // The figure's own caption says why the correct method needs no table.
      if (scene.compared?.isEmpty) return caption?.(scene) ?? [];
      return scene.difference ? [] : scene.t.rich('watch.never');
    },
    verdict({ t }) {
      // A yes or no would hide a result that is wrong by too little to change it.
      const [value, correct] = results().map((each) =>
        typeof printed(each) === 'boolean' ? each : printed(each),
      );
      return t.rich(value === correct ? 'watch.lucky' : 'watch.verdict', { value, right: correct });
    },
  };
}
