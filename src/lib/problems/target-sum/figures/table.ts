import type { FigureSpec } from '$lib/figure/spec';
import { goalOf } from '../goal';
import type { Puzzle } from '../input';
import { table } from '../methods/table';
import {
  afterLabel,
  countVerdict,
  explainCount,
  goalCaption,
  roundStrip,
  subsetInspector,
} from './counts';

export const tableFigure: FigureSpec<Puzzle> = {
  run: table,
  layout: 'beside',
  explain: (scene) => explainCount(scene, 'table.start'),
  caption: goalCaption,
  verdict: countVerdict,
  quiz: () => import('../practice/quiz'),
  inspector: subsetInspector,
  sheet: (scene) => ({
    columnName: 's',
    rowLabel: ([i]) => `i = ${i}`,
    rowNote: ([i]) => afterLabel(scene, Number(i)),
    mark: {
      key: [scene.input.nums.length, goalOf(scene.input) ?? 0],
      label: scene.t('cell.answer'),
    },
    strip: roundStrip(scene),
  }),
};
