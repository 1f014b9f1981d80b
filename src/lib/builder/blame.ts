// What can be said, for certain, of why a rule broke.
import type { Text, Translate } from '../i18n/translate';
import { innermost } from '../notation/expression';
import { nameOf } from '../notation/formula';
import { FOLDING } from '../notation/run/built-ins';
import { compare, isEqual } from '../notation/run/comparison';
import type { Datum } from '../notation/run/datum';
import { asValue } from '../notation/run/recurrence';
import type { Run } from '../notation/run/solve';
import { rightValues, type Working } from '../notation/run/working';
import type { State } from '../recurrence/recurrence';
import type { Breakdown, Halt } from './breakdown';
import { isFlawed } from './flaws';
import type { FullPicks, RuleTopic } from './picks';
import { workOut } from './rule-run';
import type { Tester } from './tester';

/** A paragraph at a time. */
export function blame(tester: Tester, breakdown: Breakdown, t: Translate): Text[] {
  const { picks, input, run, right, halt, differing } = breakdown;
  const given = Object.entries(tester.rules.fields)
    .map(([name, field]) => `${name} = ${field.literal(input[name])}`)
    .join(', ');
  const opening = t.rich('breaks.on', { input: given });

  if (halt) {
    const { kind, cell, read, chain } = halt;
    const flaws = [
      ...(kind === 'early' ? flaw(tester, 'order', [picks.order], t) : []),
      ...flaw(tester, 'choices', readersOf(tester, breakdown, halt), t),
      ...(kind === 'outside' ? flaw(tester, 'base', [picks.base], t) : []),
    ];
    return [[...opening, ...t.rich(`breaks.${kind}`, { cell, read, chain })], ...flaws.slice(0, 1)];
  }

  const verdict = isEqual(run.answer, right.answer) ? 'breaks.table' : 'breaks.answer';
  const answers = { value: asValue(run.answer), right: asValue(right.answer) };
  const result = [...opening, ...t.rich(verdict, answers)];
  if (differing) return [result, ...blameCell(tester, breakdown, differing, t)];
  return [result, t.rich('breaks.reading'), ...flaw(tester, 'answer', [picks.answer], t)];
}

/** For the first cell that is wrong. All that it reads is right. */
function blameCell(tester: Tester, breakdown: Breakdown, state: State, t: Translate): Text[] {
  const { picks, run, right } = breakdown;
  const { solution } = tester.parts;
  const working = workOut(run, state);
  const { value } = working;
  const facts = {
    cell: nameOf(run.formula, state),
    value: asValue(value),
    right: rightValues(right)(state),
  };
  if (working.fitted?.guard)
    return [t.rich('breaks.base', facts), ...flaw(tester, 'base', [picks.base], t)];

  // Another way of combining is at fault only where it changes the cell.
  const merged = valueBy(tester, { ...picks, merge: solution.merge }, run, state);
  if (!isEqual(value, merged)) return [t.rich('breaks.cell', facts), t.rich('breaks.merge')];

  // Whether the choices claim more than there is, or fall short of it.
  const isOver = compare(value, facts.right) === (solution.merge === 'min' ? -1 : 1);
  const isBare = hasNoOption(working);
  const lacking = decidingChoices(tester, solution, right, state).find(
    (id) => !picks.choices.includes(id),
  );
  const shortfall = t.rich(lacking ? `choices.${lacking}.missing` : 'breaks.short');
  return [
    t.rich(isBare ? 'breaks.bare' : 'breaks.cell', facts),
    ...flaw(tester, 'choices', decidingChoices(tester, picks, run, state), t),
    ...(isOver || (isBare && !lacking) ? [] : [shortfall]),
  ];
}

/** What is wrong with the first of these parts that no right rule has. */
function flaw(tester: Tester, topic: RuleTopic, ids: (string | undefined)[], t: Translate): Text[] {
  const id = ids.find((each) => each && isFlawed(tester, topic, each));
  if (!id) return [];
  const part = tester.parts[topic][id].replaceAll('\n', '; ');
  return [[...t.rich('breaks.part', { part }), ...t.rich(`${topic}.${id}.why`)]];
}

/** What a rule would put in one cell of a run. */
function valueBy(tester: Tester, picks: FullPicks, run: Run, state: State): Datum {
  return workOut({ ...run, formula: tester.formulaFor(picks) }, state).value;
}

/** The choices that win this cell, or that add to it. */
function decidingChoices(tester: Tester, picks: FullPicks, run: Run, state: State): string[] {
  const { value, fitted } = workOut(run, state);
  if (fitted?.guard) return [];
  return picks.choices.filter((id) => {
    const alone = valueBy(tester, { ...picks, choices: [id] }, run, state);
    if (isEqual(alone, FOLDING[picks.merge].none)) return false;
    return picks.merge === 'sum' || isEqual(alone, value);
  });
}

/** The choices that make the read at which the rule stops. */
function readersOf(tester: Tester, { picks, run }: Breakdown, { state, read }: Halt): string[] {
  if (!state) return [];
  return picks.choices.filter((id) => {
    const formula = tester.formulaFor({ ...picks, choices: [id] });
    const names: string[] = [];
    // No choice decides what to read by a cell's value, so any value will do.
    workOut({ ...run, formula }, state, (cell) => names.push(nameOf(formula, cell)));
    return names.includes(read);
  });
}

function hasNoOption({ fitted, values }: Working): boolean {
  const body = fitted?.value;
  return body?.kind === 'fold' && !body.parts.some((term) => values.has(innermost(term)));
}
