import { group } from 'd3';
import type { Words } from '$lib/lesson/words';
import { winnersOf, type Worked } from '$lib/recurrence/weigh';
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
function outcome(worked: Worked<number>, j: number): string {
  if (j < 2) return ['base', 'only'][j];
  const [winner, other] = winnersOf(worked);
  return other ? 'tie' : winner.item === j ? 'whole' : 'cut';
}

export const words: Words<Rod, number> = {
  sentence(told, worked) {
    const [j] = told.state;
    const facts = { cell: told.cell, j, value: worked.value, pieces: written(piecesOf(told, j)) };
    return told.t.rich(`rod.${outcome(worked, j)}`, facts);
  },
  card: ({ input: { prices }, t }, { item: k = 0, reads: [[rest]] }) => ({
    text: t.rich(rest === 0 ? 'piece.whole' : 'piece.cut', { k, price: prices[k - 1], rest }),
    arrow: String(k),
  }),
  verdict(scene) {
    const { input, moment, t } = scene;
    const n = input.prices.length;
    const pieces = piecesOf(scene, n);
    const facts = { n, value: Number(moment.answer), pieces: written(pieces) };
    return t.rich(pieces.length > 1 ? 'verdict.cut' : 'verdict.whole', facts);
  },
};
