import type { Bill } from '$lib/families/coins';
import type { Sheet, Strip } from '$lib/figure/sheet/sheet';
import type { Scene, TreeLabels } from '$lib/figure/spec';
import type { State } from '$lib/recurrence/recurrence';

/** The coins above the table, with those that fit and those that win picked out. */
function strip({ input: { coins }, moment }: Scene<Bill>, state: State | undefined): Strip {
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
}

export function memoSheet({ input: { amount }, t }: Scene<Bill>): Sheet {
  return {
    columnName: 'a',
    rowLabel: () => 'memo',
    mark: { key: [amount], label: t('cell.answer') },
  };
}

export function tableSheet(scene: Scene<Bill>, state: State | undefined): Sheet {
  return { ...memoSheet(scene), rowLabel: () => 'dp', strip: strip(scene, state) };
}

export function tree({ input: { amount }, t }: Scene<Bill>): TreeLabels {
  return {
    width: `a=${amount}`.length,
    label: ([a]) => `a=${a}`,
    describe: ([a]) => t('tree.amount', { a }),
  };
}
