import { slips } from '$content/stock-with-cooldown/slips.dp';
import { listWork } from '$lib/families/list-work';
import type { Params } from '$lib/i18n/translate';
import type { Practice } from '$lib/lesson/practice';
import { problem } from './problem';
import { CASH, type Market } from './recurrence';

export const practice: Practice<Market, number> = {
  slips: slips(),
  facts({ prices }, [s, i], right): Params {
    const today = { i, price: prices[i], shares: s };
    if (i === 0) return today;
    const [yesterday, earlier] = [i - 1, Math.max(i - 2, 0)];
    const [last, before] = [right([CASH, yesterday]), right([CASH, earlier])];
    return { ...today, yesterday, earlier, last, before };
  },
  candidate: problem.random,
  tempting: ['robber', 'no-cooldown', 'free-share'],
  ...listWork('prices'),
};
