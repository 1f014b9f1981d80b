import { group } from 'd3';
import { spelledOut, type Words } from '$lib/lesson/words';
import type { Worked } from '$lib/recurrence/weigh';
import { piecesOf } from './pieces';
import type { Rod } from './recurrence';

/** Past this many pieces, those of one length are counted and not listed. */
const MOST_LISTED = 8;

function written(pieces: number[]): string {
  if (pieces.length <= MOST_LISTED) return pieces.join(' + ');
  return [...group(pieces, (k) => k)]
    .map(([k, { length }]) => (length > 1 ? `${length} × ${k}` : k))
    .join(' + ');
}

/** The last part of a message's key. */
function outcome({ place, state: [j], options }: Worked<number>): string {
  if (place === 'base') return 'base';
  if (j === 1) return 'only';
  const winners = options.filter(({ won }) => won);
  if (winners.length > 1) return 'tie';
  return winners[0].item === j ? 'whole' : 'cut';
}

export const words: Words<Rod, number> = {
  sentence(told, worked) {
    const {
      cell,
      state: [j],
      t,
    } = told;
    const pieces = written(piecesOf(told, j));
    return t.rich(`rod.${outcome(worked)}`, { cell, j, value: worked.value, pieces });
  },
  card(told, option) {
    const {
      item: k = 0,
      reads: [[rest]],
    } = option;
    const price = told.input.prices[k - 1];
    return {
      text: told.t.rich(rest === 0 ? 'piece.whole' : 'piece.cut', { k, price, rest }),
      formula: spelledOut(told, option, (earned) => `${price} + ${earned}`),
      arrow: String(k),
    };
  },
  verdict(scene) {
    const { input, moment, t } = scene;
    const n = input.prices.length;
    const pieces = piecesOf(scene, n);
    const facts = { n, value: Number(moment.answer), pieces: written(pieces) };
    return t.rich(pieces.length > 1 ? 'verdict.cut' : 'verdict.whole', facts);
  },
};
