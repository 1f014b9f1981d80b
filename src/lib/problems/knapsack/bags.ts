// Ways to choose what goes in the bag.
import { sort, sum } from 'd3';
import type { Move } from '$lib/recurrence/walk';
import { type Item, itemAt } from './items';
import type { Packing } from './recurrence';

export const weightOf = (items: Item[]): number => sum(items, ({ w }) => w);
export const worthOf = (items: Item[]): number => sum(items, ({ v }) => v);

export function itemsOf(packing: Packing): Item[] {
  return packing.weights.map((_, index) => itemAt(packing, index + 1));
}

/** Goes through the items in order, and packs each one that still fits. */
export function packInOrder(items: Item[], room: number): Item[] {
  const packed: Item[] = [];
  for (const item of items) {
    if (item.w > room) continue;
    packed.push(item);
    room -= item.w;
  }
  return packed;
}

/** The most value for its weight first. */
export function packByRatio(items: Item[], room: number): Item[] {
  const ratio = ({ w, v }: Item): number => (w === 0 ? Infinity : v / w);
  const ranked = sort(items, (item) => -ratio(item));
  return packInOrder(ranked, room);
}

/** The items that a walk back takes. */
export function takenIn(packing: Packing, moves: Move<number>[]): Item[] {
  return moves
    .filter(({ option }) => option.role === 'take')
    .map(({ state: [i] }) => itemAt(packing, i));
}
