import type { Bill } from '$lib/families/coins';
import {
  asMemo,
  indexTree,
  rowSheet,
  type SheetOf,
  type StripOf,
  type TreeOf,
} from '$lib/families/pictures';

/** The coins above the table, with those that fit and those that win picked out. */
const strip: StripOf<Bill> = ({ input: { coins }, moment }, state) => {
  const looks = coins.map((coin) => {
    if (!state) return 'plain';
    if (coin > state[0]) return 'spent';
    // While Test me asks, the cell has no value, so no coin wins.
    const count = moment.value(state);
    const wins = count !== Infinity && count === Number(moment.value([state[0] - coin])) + 1;
    return wins ? 'active' : 'blue';
  });
  return {
    label: 'coins',
    items: coins,
    focus: looks.indexOf('active'),
    look: (index) => looks[index],
  };
};

export const tableSheet: SheetOf<Bill> = (scene, state) => ({
  ...rowSheet('a', scene.input.amount, scene.t),
  strip: strip(scene, state),
});
export const memoSheet: SheetOf<Bill> = ({ input, t }) => asMemo(rowSheet('a', input.amount, t));

export const tree: TreeOf<Bill> = ({ input, t }) => indexTree('a', input.amount, 'tree.amount', t);
