// A broken rule as a figure: the learner's table beside the correct one.
import Comparison from '../figure/Comparison.svelte';
import { bare } from '../figure/sheet/bare';
import type { Sheet } from '../figure/sheet/sheet';
import type { FigureSpec, Scene } from '../figure/spec';
import type { Tones } from '../figure/tone';
import { exact } from '../i18n/numbers';
import type { Text } from '../i18n/translate';
import type { Problem } from '../lesson/problem';
import { valuesOf } from '../recurrence/evaluate';
import type { Filling } from '../recurrence/fill';
import { oneByOne } from '../recurrence/order';
import { base, type Recurrence, type State } from '../recurrence/recurrence';
import { TableSolver } from '../recurrence/solver';
import { reworked } from '../recurrence/slip';
import { sameValue, type Value } from '../values/value';
import { namer } from './blame';
import type { Breakdown, Trial } from './trial';

/** What a cell holds before it is written, and what one holds that cannot be. */
const [EMPTY, STUCK] = ['', '?'];

/** The figure, and the step that is worth seeing first. */
export function tablesOf(
  trial: Trial,
  breakdown: Breakdown,
  problem: Problem,
  tones: Tones,
): { spec: FigureSpec; step: number } {
  const { picks, input, outcome } = breakdown;
  const { recurrence, done, halt } = outcome;
  const right = valuesOf(trial.solver.recurrence(input));
  const nameOf = namer(trial);
  const stuck = halt?.chain[0];
  const states = stuck ? [...done, stuck] : done;
  const isStuck = (state: State): boolean => String(state) === String(stuck);
  const isCell = (state: State): boolean =>
    [...recurrence.goals].some((each) => String(each) === String(state));
  const marked = stuck ?? breakdown.differing;
  const step = marked ? states.indexOf(marked) + 1 : states.length;

  const { size } = trial.solver.plan(input) as Filling<Value>;
  const solverOf = (at: Recurrence<Value>['at'], answer: Value): TableSolver<unknown> =>
    new TableSolver(
      () => ({ combine: recurrence.combine, goals: states.slice(-1), at, answer: () => answer }),
      () => ({ size, order: oneByOne(states), start: () => (stuck ? EMPTY : undefined) }),
    );
  const own = solverOf((state) => {
    const rule = recurrence.at(state);
    if (!isStuck(state)) return rule;
    const options = rule.options.filter(({ reads }) => reads.every(isCell));
    return reworked<Value>({ ...rule, options }, () => STUCK);
  }, outcome.answer ?? STUCK);
  // It has no arrows, which would give the rule away.
  const correct = solverOf((state) => base(right(state)), breakdown.right);

  function sheet(scene: Scene): Sheet {
    const dressed = problem.figures.table.declared?.sheet?.(scene, undefined) as Sheet;
    return {
      ...bare(dressed),
      mark: undefined,
      blank: (key) => !scene.moment.lastWrite(key),
      differs: scene.moment.step >= step && !stuck ? marked : undefined,
    };
  }

  function sentence({ moment, t }: Scene): Text {
    const worked = own.workedAt(input, moment);
    if (!worked) return t.rich('tables.start');
    const { state, value, options } = worked;
    const cell = nameOf(state);
    if (isStuck(state))
      return t.rich('tables.stuck', { cell, read: nameOf(halt?.chain[1] ?? state) });

    const terms = options.flatMap((option, index) => [
      { text: index > 0 ? ', ' : '', style: 'code' },
      { text: exact(option.value), style: tones[option.role] ?? 'code' },
    ]);
    const working = [
      { text: `${picks.merge}(`, style: 'code' },
      ...terms,
      { text: ') = ', style: 'code' },
    ];
    return [
      { text: `${cell} = `, style: 'code' },
      ...(options.length === 1 ? [] : working),
      ...t.rich(sameValue(value, right(state)) ? 'tables.same' : 'tables.differs', {
        value,
        right: right(state),
      }),
    ];
  }

  const spec: FigureSpec = {
    layout: 'stacked',
    run: own.run,
    compared: correct.run,
    explain: (scene) => ({ sentence: sentence(scene) }),
    sheet,
    comparison: {
      Tables: Comparison,
      at: (scene) => ({
        sheet: sheet({ ...scene, moment: scene.compared ?? scene.moment }),
        labels: [scene.t('tables.yours'), scene.t('watch.correct')],
      }),
    },
    verdict: ({ t }) =>
      stuck
        ? t.rich('tables.stops')
        : t.rich('tables.gives', { value: outcome.answer as Value, right: breakdown.right }),
  };
  return { spec, step };
}
