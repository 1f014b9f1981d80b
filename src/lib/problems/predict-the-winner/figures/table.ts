import type { FigureSpec } from '$lib/figure/spec';
import type { Game } from '../input';
import { table } from '../methods/table';
import { explainLead, leadVerdict } from './lead';
import { asRange, rangeSheet, rangeStrip } from './range';

export const tableFigure: FigureSpec<Game> = {
  run: table,
  layout: 'beside',
  verdict: leadVerdict,
  quiz: () => import('../practice/quiz'),

  explain(scene) {
    const { current } = scene.moment;
    if (!current) return { sentence: scene.t.rich('table.start') };
    return explainLead(scene, current, asRange(current.key), (i, j) => `dp[${i}][${j}]`);
  },

  sheet(scene) {
    const { input, moment, t } = scene;
    const range = moment.current && asRange(moment.current.key);
    return { ...rangeSheet(scene), strip: rangeStrip(input.nums, range, t) };
  },
};
