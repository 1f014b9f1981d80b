import { grouped } from '../i18n/numbers';
import type { Params } from '../i18n/translate';
import { LIMITS } from './limits';

/** A stretch of the text, in characters. */
export interface Span {
  from: number;
  to: number;
}

/** What is wrong with a text. The message `fault.<key>` puts it into words. */
export class Fault extends Error {
  /** The cells that led to it, by name, from the answer's on. Undefined stands for those left out. */
  path: (string | undefined)[] = [];

  constructor(
    readonly key: string,
    readonly params: Params = {},
    public span?: Span,
  ) {
    super(key);
  }

  get isLimit(): boolean {
    return this.key.startsWith('limit.');
  }
}

export function pastLimit(name: keyof typeof LIMITS, span?: Span): Fault {
  return new Fault(`limit.${name}`, { limit: grouped(LIMITS[name]) }, span);
}

/** The result of `act`, or the fault that it threw. */
export function orFault<T>(act: () => T): T | Fault {
  try {
    return act();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** The same for long work. */
export function* orFaultIn<T>(
  work: Generator<number, T, void>,
): Generator<number, T | Fault, void> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** Lines are numbered from 1. */
export function lineOf(text: string, { from }: Span): number {
  return text.slice(0, from).split('\n').length;
}
