import { sum } from 'd3';
import {
  callsCaption,
  isRepeatedCall,
  tooLargeToFollow,
  tooLargeToSearch,
} from '$lib/figure/recursion';
import type { FigureSpec, Scene, TreeLabels } from '$lib/figure/spec';
import type { Card, Explanation } from '$lib/figure/explanation';
import { exact, grouped, shorten } from '$lib/i18n/numbers';
import type { Key } from '$lib/trace/key';
import type { Puzzle } from '../input';
import { memo } from '../methods/memo';
import { search } from '../methods/search';
import { searchCalls } from '../work';
import { countVerdict } from './counts';

const nameOf = ([i, total]: Key): string => `ways(${i}, ${exact(total)})`;

function explain(
  { input: { nums, target }, moment, t }: Scene<Puzzle>,
  start: string,
): Explanation {
  const { current } = moment;
  if (!current) return { sentence: t.rich(start) };

  const i = Number(current.key[0]);
  const facts = {
    cell: nameOf(current.key),
    sum: current.key[1],
    left: nums.length - i,
    target: shorten(target, 24),
    count: current.value ?? 0,
  };
  if (current.kind === 'hit') {
    const saved = grouped(searchCalls(facts.left) - 1n);
    return { sentence: t.rich(facts.left === 0 ? 'hit.leaf' : 'hit.state', { ...facts, saved }) };
  }
  if (current.kind === 'call') {
    const sentence = t.rich(`call.${current.role || 'root'}`, { ...facts, x: nums[i - 1] ?? 0 });
    return { sentence: isRepeatedCall(moment) ? [...sentence, ...t.rich('call.again')] : sentence };
  }
  if (current.place === 'base')
    return { sentence: t.rich(current.value ? 'leaf.hit' : 'leaf.miss', facts) };

  const cards = current.reads.map(({ role, key, value = 0 }, index): Card => ({
    role,
    reads: [index],
    text: t.rich(`choice.${role}`, { x: nums[i], sum: key[1] }),
    formula: nameOf(key),
    value: exact(value),
  }));
  const parts = cards.map((choice) => choice.value).join(' + ');
  return { sentence: t.rich('state.ways', { ...facts, parts }), cards };
}

function tree({ input: { nums, target }, t }: Scene<Puzzle>): TreeLabels {
  return {
    width: exact(-sum(nums)).length,
    label: (key) => exact(key[1]),
    describe: ([i, total]) => t('tree.state', { i, sum: total }),
    found: ([i, total]) => i === nums.length && BigInt(total) === target,
    level: (depth) => (depth === 0 ? '' : `±${nums[depth - 1]}`),
  };
}

export const searchFigure: FigureSpec<Puzzle> = {
  run: search,
  layout: 'above',
  tooLarge: ({ nums }, t) => tooLargeToSearch(nums.length, searchCalls(nums.length), t),
  explain: (scene) => explain(scene, 'search.start'),
  caption: callsCaption,
  verdict: countVerdict,
  tree,
};

export const memoFigure: FigureSpec<Puzzle> = {
  ...searchFigure,
  run: memo,
  tooLarge: tooLargeToFollow,
  explain: (scene) => explain(scene, 'memo.start'),
  sheet: ({ t }) => ({
    columnName: 'cur',
    rowLabel: ([i]) => `i = ${i}`,
    mark: { key: [0, 0], label: t('cell.answer') },
  }),
};
