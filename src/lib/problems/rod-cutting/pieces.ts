import type { Scene } from '$lib/figure/spec';
import { lengths, type Rod } from './recurrence';

/** Whether a first piece of k earns what cell j holds. While Test me asks for that cell, none does. */
export function wins({ input, moment }: Scene<Rod>, k: number, j: number): boolean {
  return moment.value([j]) === input.prices[k - 1] + Number(moment.value([j - k]));
}

/** A best way to cut a rod of j. Unlike a full walk back, it weighs no piece past the first winner. */
export function piecesOf(scene: Scene<Rod>, j: number): number[] {
  const k = lengths(j).find((each) => wins(scene, each, j));
  return k ? [k, ...piecesOf(scene, j - k)] : [];
}
