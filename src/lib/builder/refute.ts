import { grouped, listed } from '../i18n/numbers';
import type { Params, Text, Translate } from '../i18n/translate';
import type { Input } from '../input/read-input';
import type { Problem } from '../lesson/problem';
import { answerOf, valuesOf } from '../recurrence/evaluate';
import type { Value } from '../values/value';
import type { Situation, Sufficient } from './derivation';
import type { Trial } from './trial';

/** What is wrong with a state: two situations that it confuses, or its count of cells. */
export interface Refutation {
  paragraphs: Text[];
  situations?: Text[];
  counts?: { size: string; theirs: string; enough: string }[];
}

/** What the right table says that a situation needs. */
export function needOf({ solver }: Trial, { input, state }: Situation<Input>): Value {
  const recurrence = solver.recurrence(input);
  return state ? valuesOf(recurrence)(state) : answerOf(recurrence);
}

export function refute(
  trial: Trial,
  id: string,
  problem: Problem,
  t: Translate,
): Refutation | undefined {
  const { state, solution, sizes } = trial.derivation;
  if (id === solution.state) return undefined;
  const [candidate, why] = [state[id], t.rich(`state.${id}.why`)];

  if ('situations' in candidate) {
    return {
      paragraphs: [t.rich('refute.little'), why],
      situations: candidate.situations.map((each) =>
        t.rich(`state.${id}.case`, {
          ...slotsOf(problem, each.input),
          ...each.facts,
          value: needOf(trial, each),
        }),
      ),
    };
  }
  const count = (cells: bigint): string =>
    cells < 1e15 ? grouped(cells) : t('refute.digits', { digits: grouped(String(cells).length) });
  return {
    paragraphs: [t.rich('refute.much'), why],
    counts: sizes.map((size) => ({
      size: t('state.size', { size: grouped(size) }),
      theirs: count(candidate.cells(size)),
      enough: count((state[solution.state] as Sufficient).cells(size)),
    })),
  };
}

function slotsOf({ fields }: Problem, input: Input): Params {
  return Object.fromEntries(
    Object.entries(fields).map(([name, { kind, literal }]) => [
      name,
      kind === 'list' ? listed(input[name] as number[], 9) : literal(input[name]),
    ]),
  );
}
