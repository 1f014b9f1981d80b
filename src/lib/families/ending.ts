// Problems on a list whose cell i is the best that ends at nums[i]. The answer is the largest cell.
import { maxIndex } from 'd3';
import type { Sheet, Strip } from '../figure/sheet/sheet';
import type { Scene } from '../figure/spec';
import type { Text } from '../i18n/translate';
import { within } from '../input/field';

export type List = { nums: number[] };

export const checkNumber = within(-10_000, 10_000);

/** The first cell that holds the largest value so far, or −1 while the row is empty. */
function bestSoFar({ input: { nums }, moment }: Scene<List>): number {
  return maxIndex(nums, (_, i) => moment.value([i]) as number | undefined);
}

export function endingSheet(scene: Scene<List>, strip: Strip): Sheet {
  const { moment, t } = scene;
  const best = bestSoFar(scene);
  // Nobody knows which cell is the answer until the last one is written.
  const isOver = moment.answer !== undefined;
  return {
    columnName: 'i',
    rowLabel: () => 'dp',
    strip,
    spans: best < 0 ? [] : [{ from: best, to: best, label: t('cell.max') }],
    mark: isOver ? { key: [best], label: t('cell.answer') } : undefined,
  };
}

export function endingVerdict(scene: Scene<List>): Text {
  const { input, moment, t } = scene;
  const [i, value] = [bestSoFar(scene), Number(moment.answer)];
  const last = Number(moment.value([input.nums.length - 1]));
  return t.rich(last === value ? 'verdict.last' : 'verdict.earlier', { value, i });
}
