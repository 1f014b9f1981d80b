import type { Sheet, Span } from '$lib/figure/sheet/sheet';
import type { FigureSpec, Scene } from '$lib/figure/spec';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';
import { sweep } from '../methods/sweep';
import {
  afterLabel,
  countVerdict,
  explainCount,
  goalCaption,
  roundStrip,
  subsetInspector,
} from './counts';

/** The cells behind the sweep and those ahead of it. */
function spans({ input, moment, t }: Scene<Puzzle>, goal: number): Span[] {
  if (moment.round === 0) return [];
  const [s, x] = [Number(moment.current?.key[0]), input.nums[moment.round - 1]];
  return [
    { from: 0, to: s - 1, label: t('span.ahead', { x }) },
    { from: s, to: goal, label: t('span.behind', { x }) },
  ];
}

function sheet(scene: Scene<Puzzle>): Sheet {
  const { input, moment, t } = scene;
  const goal = goalOf(input) ?? 0;
  const { round } = moment;
  return {
    columnName: 's',
    rowLabel: () => 'dp',
    mark: { key: [goal], label: t('cell.answer') },
    strip: roundStrip(scene),
    spans: spans(scene, goal),
    earlier: {
      count: input.nums.length,
      focus: round - 1,
      last: round - 1,
      label: (used) => afterLabel(scene, used),
      value: (used, s) => moment.value([s], moment.rounds[used]),
    },
  };
}

export const sweepFigure: FigureSpec<Puzzle> = {
  run: sweep,
  layout: 'above',
  explain(scene) {
    const { input, moment, t } = scene;
    const { sentence, cards } = explainCount(scene, 'sweep.start');
    // The last write is at the left of the row, and the answer is at the right.
    const goal = moment.atEnd ? goalOf(input) : undefined;
    return {
      sentence: goal === undefined ? sentence : [...sentence, ...t.rich('sweep.end', { goal })],
      cards,
    };
  },
  caption: goalCaption,
  verdict: countVerdict,
  quiz: () => import('../practice/quiz'),
  inspector: subsetInspector,
  sheet,
};
