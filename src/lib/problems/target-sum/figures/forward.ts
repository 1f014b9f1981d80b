import { tooLargeToFollow } from '$lib/figure/recursion';
import type { Sheet } from '$lib/figure/sheet/sheet';
import type { Explanation, FigureSpec, Scene } from '$lib/figure/spec';
import { spotlightOf } from '$lib/figure/spotlight';
import type { Trace } from '$lib/trace/trace';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';
import { forward } from '../methods/forward';
import { sweep } from '../methods/sweep';
import { explainCount, factsOf, goalCaption, nameOf, readChoice, roundStrip } from './counts';

/**
 * The first write that the two directions disagree on. No cell is both changed and read in a
 * round until some x fits twice, and then dp[2x] reads the dp[x] that has just taken x.
 */
export function parting(puzzle: Puzzle, trace: Trace): { step: number; s: number } | undefined {
  const goal = goalOf(puzzle) ?? 0;
  const index = puzzle.nums.findIndex((x) => x > 0 && 2 * x <= goal);
  if (index < 0) return undefined;
  const x = puzzle.nums[index];
  return { step: trace.rounds[index] + x + 1, s: 2 * x };
}

function explain(scene: Scene<Puzzle>): Explanation {
  const { input, moment, t } = scene;
  const { current } = moment;
  const part = parting(input, moment.trace);
  if (!current || !part || moment.step < part.step) return explainCount(scene, 'forward.start');

  const facts = factsOf(scene, current);
  const [skip, take] = current.reads;
  const before = moment.value(take.key, moment.trace.rounds[moment.round - 1]);
  const first = moment.step === part.step;
  const twice = first ? `: {${facts.x}} → {${facts.x},${facts.x}}` : '';
  const kind = first ? 'first' : before === take.value ? 'spreads' : 'again';
  return {
    sentence: t.rich(`forward.${kind}`, {
      ...facts,
      read: nameOf(take.key),
      right: BigInt(skip.value ?? 0) + BigInt(before ?? 0),
    }),
    choices: [
      readChoice(scene, skip, `${nameOf(skip.key)} = ${skip.value}`),
      readChoice(scene, take, `${nameOf(take.key)} = ${take.value}${twice}`),
    ],
  };
}

function sheet(scene: Scene<Puzzle>): Sheet {
  const { input, moment, rival, t } = scene;
  const part = parting(input, moment.trace);
  return {
    columnName: 's',
    rowLabel: () => t('forward.wrong'),
    mark: { key: [goalOf(input) ?? 0], label: t('cell.answer') },
    flag:
      part && moment.step >= part.step ? { column: part.s, label: t('forward.flag') } : undefined,
    strip: roundStrip(scene),
    rival: rival && {
      label: t('forward.right'),
      moment: rival,
      spotlight: spotlightOf(rival, { take: 'blue', skip: 'orange' }),
    },
  };
}

export const forwardFigure: FigureSpec<Puzzle> = {
  run: forward,
  rival: sweep,
  layout: 'above',
  tooLarge: tooLargeToFollow,
  explain,
  sheet,
  caption(scene) {
    const { input, moment, t } = scene;
    if (moment.trace.length === 0) return goalCaption(scene);
    return parting(input, moment.trace) ? [] : t.rich('forward.never');
  },
  landmark({ input, moment, t }) {
    const part = moment.atEnd ? undefined : parting(input, moment.trace);
    return part && { label: t('forward.landmark'), step: part.step };
  },
  verdict({ moment, rival, t }) {
    const [count, right] = [moment.trace.answer, rival?.trace.answer] as bigint[];
    return t.rich(count === right ? 'forward.same' : 'forward.verdict', { count, right });
  },
};
