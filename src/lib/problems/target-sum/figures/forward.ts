import { tooLargeToFollow } from '$lib/figure/recursion';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { FigureSpec, Scene } from '$lib/figure/spec';
import type { Explanation } from '$lib/figure/explanation';
import { spotlightOf } from '$lib/figure/spotlight';
import type { Moment } from '$lib/trace/moment';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';
import { forward } from '../methods/forward';
import { sweep } from '../methods/sweep';
import { explainCount, factsOf, goalCaption, nameOf, readChoice, roundStrip } from './counts';

/**
 * The first write that the two directions disagree on. No cell is both changed and read in a
 * round until some x fits twice, and then dp[2x] reads the dp[x] that has just taken x.
 */
export function firstDifference(
  puzzle: Puzzle,
  { rounds }: Pick<Moment, 'rounds'>,
): { step: number; s: number } | undefined {
  const goal = goalOf(puzzle) ?? 0;
  const index = puzzle.nums.findIndex((x) => x > 0 && 2 * x <= goal);
  if (index < 0) return undefined;
  const x = puzzle.nums[index];
  return { step: rounds[index] + x + 1, s: 2 * x };
}

function explain(scene: Scene<Puzzle>): Explanation {
  const { input, moment, t } = scene;
  const { current } = moment;
  const part = firstDifference(input, moment);
  if (!current || !part || moment.step < part.step) return explainCount(scene, 'forward.start');

  const facts = factsOf(scene, current);
  const [skip, take] = current.reads;
  const before = moment.value(take.key, moment.rounds[moment.round - 1]);
  const first = moment.step === part.step;
  const twice = first ? `: {${facts.x}} → {${facts.x},${facts.x}}` : '';
  const kind = first ? 'first' : before === take.value ? 'spreads' : 'again';
  return {
    sentence: t.rich(`forward.${kind}`, {
      ...facts,
      read: nameOf(take.key),
      right: BigInt(skip.value ?? 0) + BigInt(before ?? 0),
    }),
    cards: [
      readChoice(scene, skip, `${nameOf(skip.key)} = ${skip.value}`),
      readChoice(scene, take, `${nameOf(take.key)} = ${take.value}${twice}`),
    ],
  };
}

function sheet(scene: Scene<Puzzle>): Sheet {
  const { input, moment, compared, t } = scene;
  const part = firstDifference(input, moment);
  return {
    columnName: 's',
    rowLabel: () => t('forward.wrong'),
    mark: { key: [goalOf(input) ?? 0], label: t('cell.answer') },
    flag:
      part && moment.step >= part.step ? { column: part.s, label: t('forward.flag') } : undefined,
    strip: roundStrip(scene),
    compared: compared && {
      label: t('forward.right'),
      moment: compared,
      spotlight: spotlightOf(compared, { take: 'blue', skip: 'orange' }),
    },
  };
}

export const forwardFigure: FigureSpec<Puzzle> = {
  run: forward,
  compared: sweep,
  layout: 'above',
  tooLarge: tooLargeToFollow,
  explain,
  sheet,
  caption(scene) {
    const { input, moment, t } = scene;
    if (moment.isEmpty) return goalCaption(scene);
    return firstDifference(input, moment) ? [] : t.rich('forward.never');
  },
  landmark({ input, moment, t }) {
    const part = moment.atEnd ? undefined : firstDifference(input, moment);
    return part && { label: t('forward.landmark'), step: part.step };
  },
  verdict({ moment, compared, t }) {
    const [count, right] = [moment.answer, compared?.answer] as bigint[];
    return t.rich(count === right ? 'forward.same' : 'forward.verdict', { count, right });
  },
};
