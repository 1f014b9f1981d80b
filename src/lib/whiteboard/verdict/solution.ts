// The right solution on one input, in the problem's own terms: "rob houses 1, 3".
// A problem's `write.json` has the words. docs/authoring.md describes them.
import { type Messages, translator } from '../../i18n/translate';
import type { Input, InputRules } from '../../input/read-input';
import { formulaOf } from '../../notation/check/check';
import { inFull } from '../../notation/run/datum';
import { type Inputs, solve } from '../../notation/run/solve';
import type { Deed, Judge } from '../../playground/check/judge';
import { valuesOf } from '../../recurrence/evaluate';
import type { Recurrence, State } from '../../recurrence/recurrence';
import { type Move, walkBack } from '../../recurrence/walk';
import { weigh } from '../../recurrence/weigh';
import { atOnce } from '../../trace/slices';
import type { Value } from '../../values/value';
import { inputsFrom } from '../../lesson/inputs';

const MOST_WAYS = 4;
/** A longer solution would be too much to read. */
const MOST_DEEDS = 24;

type Walk = Move<Value>[];

/** Undefined if it is too long to tell, or if the problem has no words for it. */
export function solutionInWords(
  judge: Judge,
  rules: InputRules,
  input: Input,
  words: Messages,
): string | undefined {
  if (!judge.solver) return undefined;
  const t = translator(words);
  const inputs = inputsFrom(rules, input);
  const recurrence = judge.solver.recurrence(input);
  const walks = walksOf(recurrence);
  if (walks.length === 0) return t('solution.impossible');

  const ways: string[] = [];
  for (const walk of walks.slice(0, MOST_WAYS)) {
    const deeds = judge.deeds?.(input, walk) ?? walk.toReversed().map(deedOf);
    const told = deeds.flatMap((deed) => piecesOf(deed, inputs, words));
    if (told.length > MOST_DEEDS) return undefined;
    const [moves, backwards] = [told, told.toReversed()].map((all) => all.join(t('solution.gap')));
    const count = told.length;
    ways.push(count > 0 ? t('solution.way', { moves, backwards, count }) : t('solution.none'));
  }
  if (recurrence.combine.picks) return ways[0];
  const key = walks.length > MOST_WAYS ? 'solution.someWays' : 'solution.allWays';
  return t(key, { ways: ways.join(t('solution.between')), count: ways.length });
}

/** The best solution or, where solutions are counted, one more of them than is told. */
function walksOf(recurrence: Recurrence<Value>): Walk[] {
  const { at, combine, goals } = recurrence;
  const valueOf = valuesOf(recurrence);
  if (combine.picks) return [walkBack(recurrence, valueOf)].filter((walk) => walk.length > 0);

  const walks: Walk[] = [];
  const waiting = Array.from(goals, (goal): [Walk, State | undefined] => [[], goal]);
  for (let next = waiting.pop(); next && walks.length <= MOST_WAYS; next = waiting.pop()) {
    const [walk, state] = next;
    if (!state) {
      walks.push(walk);
      continue;
    }
    const { value, options } = weigh(state, at(state), combine, valueOf);
    for (const option of options.filter((each) => Number(each.value) > 0).toReversed())
      waiting.push([[...walk, { state, value, option }], option.reads[0]]);
  }
  return walks;
}

/** `i` and `j` are the move's state, and `p` and `q` the first state that it reads. */
function deedOf({ state, option }: Move<Value>): Deed {
  const [[i, j = 0], [p = 0, q = 0] = []] = [state, option.reads[0]];
  return { role: option.role, numbers: { i, j, p, q } };
}

/**
 * A role has the message `solution.<role>`, or several such as `solution.<role>.1`, or none. Each
 * `{gap}` in it is an expression in the notation. Where one gives an empty text, nothing is said.
 */
function piecesOf({ role, numbers }: Deed, inputs: Inputs, words: Messages): string[] {
  const known = { ...inputs, ...numbers };
  const valueOf = (expression: string): string => {
    const { answer } = atOnce(
      solve(formulaOf(`answer = ${expression}`, Object.keys(known)), known),
    );
    return typeof answer === 'string' ? answer : inFull(answer);
  };
  return Object.keys(words)
    .filter((key) => `${key}.`.startsWith(`solution.${role}.`))
    .flatMap((key) => {
      const parts = words[key]
        .split(/\{(.+?)\}/)
        .map((part, at) => (at % 2 ? valueOf(part) : part));
      return parts.some((part, at) => at % 2 && part === '') ? [] : parts.join('');
    });
}
