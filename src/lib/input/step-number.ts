import { plainCharacters } from './characters';

/** A step's number as typed: 1200, 1,200 or １２００. Undefined for anything else. */
export function readStepNumber(typed: string): number | undefined {
  const text = plainCharacters(typed);
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined;
}
