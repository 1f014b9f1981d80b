import {
  callsCaption,
  isRepeatedCall,
  tooLargeToFollow,
  tooLargeToSearch,
} from '$lib/figure/recursion';
import type { FigureSpec, Scene } from '$lib/figure/spec';
import type { Explanation } from '$lib/figure/explanation';
import { grouped } from '$lib/i18n/numbers';
import type { Game } from '../input';
import { memo } from '../methods/memo';
import { search } from '../methods/search';
import { searchCalls } from '../work';
import { explainLead, leadVerdict } from './lead';
import { asRange, numbersIn, rangeSheet, rangeTree } from './range';

function explain(scene: Scene<Game>, start: string): Explanation {
  const { input, moment, t } = scene;
  const { current } = moment;
  if (!current) return { sentence: t.rich(start) };

  const [i, j] = asRange(current.key);
  const name = (from: number, to: number): string => `lead(${from}, ${to})`;
  if (current.kind === 'return') return explainLead(scene, current, [i, j], name);

  const facts = { cell: name(i, j), numbers: numbersIn(input.nums, [i, j]) };
  if (current.kind === 'hit') {
    const saved = grouped(searchCalls(j - i + 1) - 1n);
    const key = i === j ? 'hit.single' : 'hit.range';
    return { sentence: t.rich(key, { ...facts, value: current.value ?? '', saved }) };
  }
  if (!current.role) return { sentence: t.rich('call.root', facts) };
  const number = input.nums[current.role === 'left' ? i - 1 : j + 1];
  const sentence = t.rich(`call.${current.role}`, { ...facts, number });
  return { sentence: isRepeatedCall(moment) ? [...sentence, ...t.rich('call.again')] : sentence };
}

export const searchFigure: FigureSpec<Game> = {
  run: search,
  layout: 'above',
  tooLarge: ({ nums }, t) => tooLargeToSearch(nums.length, searchCalls(nums.length), t),
  explain: (scene) => explain(scene, 'search.start'),
  caption: callsCaption,
  verdict: leadVerdict,
  tree: rangeTree,
};

export const memoFigure: FigureSpec<Game> = {
  ...searchFigure,
  run: memo,
  tooLarge: tooLargeToFollow,
  explain: (scene) => explain(scene, 'memo.start'),
  sheet: rangeSheet,
};
