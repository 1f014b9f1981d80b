declare module '*.grammar' {
  /** Made from the grammar at build time, by Lezer's plugin. */
  export const parser: import('@lezer/lr').LRParser;
}

declare module '@codemirror/commands?few' {
  export * from '@codemirror/commands';
}

/** A problem's own text in the notation, compiled by src/lib/notation/build/plugin.ts. */
declare module '*.dp' {
  export function recurrence<I, V>(input: I): import('$lib/recurrence/recurrence').Recurrence<V>;
  /** From `slips.dp` alone. */
  export function slips<I, V>(): Record<string, import('$lib/recurrence/slip').Slip<I, V>>;
}
