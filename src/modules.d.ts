declare module '*.grammar' {
  /** Made from the grammar at build time, by notation/precompile/grammar.ts. */
  export const parser: import('@lezer/lr').LRParser;
}

declare module '@codemirror/commands?few' {
  export * from '@codemirror/commands';
}

/** A problem's own text in the notation, compiled by src/lib/notation/precompile/plugin.ts. */
declare module '*.dp' {
  import type { Recurrence } from '$lib/recurrence/recurrence';
  import type { Slip } from '$lib/recurrence/slip';
  import type { Value } from '$lib/values/value';

  export function recurrence<I, V>(input: I): Recurrence<V>;
  /** The value of each input and each definition of the text, by its name. */
  export function definitions<I, Names>(input: I): Names;
  /** From `slips.dp` alone. `more` adds to a slip what a text cannot say, such as a wrong order. */
  export function slips<I, V extends Value>(
    more?: Record<string, Partial<Slip<I, V>>>,
  ): Record<string, Slip<I, V>>;
}
