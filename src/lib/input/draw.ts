// Whole numbers, from a source of numbers from 0 up to 1. Seeds depend on these, so they never change.

/** From `low` to `high`, both included. */
export function drawNumber(draw: () => number, low: number, high: number): number {
  return low + Math.floor(draw() * (high - low + 1));
}

export function drawList(draw: () => number, length: number, low: number, high: number): number[] {
  return Array.from({ length }, () => drawNumber(draw, low, high));
}

/** A text, as the list of its letters. */
export function drawWord(draw: () => number, length: number, alphabet: string): string[] {
  return drawList(draw, length, 0, alphabet.length - 1).map((at) => alphabet[at]);
}
