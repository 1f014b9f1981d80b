// What can be said, for certain, of why a rule broke.
import { exact } from '../i18n/numbers';
import type { Text, Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { Problem } from '../lesson/problem';
import type { Combine } from '../recurrence/combine';
import { valuesOf } from '../recurrence/evaluate';
import { apply, type State } from '../recurrence/recurrence';
import { weigh } from '../recurrence/weigh';
import { sameValue, type Value } from '../values/value';
import type { Stage } from './derivation';
import { MERGES } from './merges';
import { runRule } from './outcome';
import type { Breakdown, Trial } from './trial';

export function namer({ derivation }: Trial): (state: State) => string {
  return derivation.name ?? ((state) => `dp[${state.map(exact).join('][')}]`);
}

export function spelled(problem: Problem, input: Input): string {
  return Object.entries(problem.fields)
    .map(([name, field]) => `${name} = ${field.literal(input[name])}`)
    .join(', ');
}

/** A paragraph at a time. */
export function blame(trial: Trial, breakdown: Breakdown, problem: Problem, t: Translate): Text[] {
  const { picks, input, outcome, right, differing: state } = breakdown;
  const { halt, answer, recurrence } = outcome;
  const nameOf = namer(trial);
  const opening = t.rich('breaks.on', { input: spelled(problem, input) });

  /** What is wrong with the first of these parts that no right rule has. */
  function flaw(stage: Stage, ids: (string | undefined)[]): Text[] {
    const id = ids.find((each) => each && trial.derivation[stage][each].flawed);
    if (!id) return [];
    const part = trial.derivation[stage][id].formula;
    return [[...t.rich('breaks.part', { part }), ...t.rich(`${stage}.${id}.why`)]];
  }

  if (halt) {
    const [cell, read] = halt.chain.map(nameOf);
    const chain = halt.chain.map(nameOf).join(' → ');
    const readers = recurrence
      .at(halt.chain[0])
      .options.filter(({ reads }) => reads.some((each) => nameOf(each) === read))
      .map(({ role }) => role);
    const flaws = [
      ...flaw('choices', readers),
      ...(halt.kind === 'early' ? flaw('order', [picks.order]) : []),
    ];
    return [
      [...opening, ...t.rich(`breaks.${halt.kind}`, { cell, read, chain })],
      ...flaws.slice(0, 1),
    ];
  }

  const verdict = sameValue(answer, right) ? 'breaks.table' : 'breaks.answer';
  const result = [...opening, ...t.rich(verdict, { value: answer as Value, right })];
  if (!state) return [result, t.rich('breaks.reading'), ...flaw('answer', [picks.answer])];

  const { place, value, options } = weigh(
    state,
    recurrence.at(state),
    recurrence.combine,
    outcome.valueOf,
  );
  const facts = {
    cell: nameOf(state),
    value,
    right: valuesOf(trial.solver.recurrence(input))(state),
  };
  if (place === 'base')
    return [result, t.rich('breaks.base', facts), ...flaw('base', [picks.base])];

  const difference = t.rich('breaks.cell', facts);
  // Another way of combining is at fault only where it changes the cell.
  const { merge } = trial.derivation.solution;
  const merged = apply(recurrence.at(state), MERGES[merge] as Combine<Value>, outcome.valueOf);
  if (!sameValue(value, merged)) return [result, difference, t.rich('breaks.merge')];

  // Whether the choices claim more than there is, or fall short of it.
  const isOver = merge === 'min' ? value < facts.right : value > facts.right;
  const used = options.filter((option) => option.won ?? option.value !== 0).map(({ role }) => role);
  const lacking = missingChoice(trial, breakdown, state);
  const shortfall = t.rich(lacking ? `choices.${lacking}.missing` : 'breaks.short');
  return [
    result,
    options.length === 0 ? t.rich('breaks.bare', facts) : difference,
    ...flaw('choices', used),
    ...(isOver || (options.length === 0 && !lacking) ? [] : [shortfall]),
  ];
}

/** A choice that the rule lacks, and that wins this state of the right table or adds to it. */
function missingChoice(
  { derivation }: Trial,
  { picks, input }: Breakdown,
  state: State,
): string | undefined {
  const { recurrence, valueOf } = runRule(derivation, derivation.solution, input);
  const { options } = weigh(state, recurrence.at(state), recurrence.combine, valueOf);
  return options.find(
    ({ role, won, value }) =>
      role !== 'base' && !picks.choices.includes(role) && (won ?? value !== 0),
  )?.role;
}
