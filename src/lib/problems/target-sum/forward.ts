// The sweep in the wrong direction, above the right one.
import { tooLargeToFollow } from '$lib/figure/recursion';
import type { Scene } from '$lib/figure/spec';
import { spotlightOf } from '$lib/figure/spotlight';
import type { Declared } from '$lib/lesson/figures';
import type { Words } from '$lib/lesson/words';
import { countWords, factsOf } from './count-words';
import { goalOf } from './goal';
import type { Puzzle } from './input';
import { rowSheet } from './pictures';
import { forward, sweep } from './recurrence';
import { goalCaption } from './reduction';

/**
 * The first write that the two directions disagree on. No cell is both changed and read in a
 * round until some x fits twice, and then dp[2x] reads the dp[x] that has just taken x.
 */
export function firstReuse({
  input,
  moment,
}: Pick<Scene<Puzzle>, 'input' | 'moment'>): { step: number; s: number } | undefined {
  const goal = goalOf(input) ?? 0;
  const index = input.nums.findIndex((x) => x > 0 && 2 * x <= goal);
  if (index < 0) return undefined;
  const x = input.nums[index];
  return { step: moment.rounds[index] + x + 1, s: 2 * x };
}

/** How many steps ago that was. Negative while the row is still right. */
const sinceReuse = (scene: Scene<Puzzle>): number =>
  scene.moment.step - (firstReuse(scene)?.step ?? Infinity);

const words: Words<Puzzle, bigint> = {
  ...countWords,
  sentence(told, worked) {
    if (sinceReuse(told) < 0) return countWords.sentence(told, worked);
    const [skip, take] = worked.options;
    const [[used, rest]] = take.reads;
    if (told.input.nums[used] === 0) return told.t.rich('forward.zero', factsOf(told, worked));
    const before = told.moment.value([rest], told.moment.rounds[used]) as bigint;
    const kind = sinceReuse(told) === 0 ? 'first' : before === take.value ? 'spreads' : 'again';
    const facts = { read: told.name([used, rest]), right: skip.value + before };
    return told.t.rich(`forward.${kind}`, { ...factsOf(told, worked), ...facts });
  },
  card(told, option) {
    const card = countWords.card(told, option);
    if (sinceReuse(told) < 0) return card;
    const [[used]] = option.reads;
    const x = told.input.nums[used];
    const twice = sinceReuse(told) === 0 && option.role === 'take' ? `: {${x}} → {${x},${x}}` : '';
    return { ...card, aside: twice };
  },
  verdict({ moment, compared, t }) {
    const [count = '', right = ''] = [moment.answer, compared?.answer];
    return t.rich(count === right ? 'forward.same' : 'forward.verdict', { count, right });
  },
};

export const forwardFigure: Declared<Puzzle, bigint> = {
  solver: forward,
  compared: sweep.run,
  words,
  layout: 'above',
  tooLarge: tooLargeToFollow,
  sheet(scene, state) {
    const { moment, compared, t } = scene;
    const column = firstReuse(scene)?.s ?? 0;
    // The two rows reach a cell at different steps, so it may be equal again for a while.
    const differs = sinceReuse(scene) >= 0 && moment.value([column]) !== compared?.value([column]);
    return {
      ...rowSheet(scene, state),
      rowLabel: () => t('forward.wrong'),
      flag: differs ? { column, label: t('forward.flag') } : undefined,
      compared: compared && {
        label: t('forward.right'),
        moment: compared,
        spotlight: spotlightOf(compared, { take: 'blue', skip: 'orange' }),
      },
    };
  },
  caption(scene) {
    if (scene.moment.isEmpty) return goalCaption(scene);
    return firstReuse(scene) ? [] : scene.t.rich('forward.never');
  },
  landmark(scene) {
    const first = scene.moment.atEnd ? undefined : firstReuse(scene);
    return first && { label: scene.t('forward.landmark'), step: first.step };
  },
};
