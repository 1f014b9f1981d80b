declare module '*.grammar' {
  /** Made from the grammar at build time, by Lezer's plugin. */
  export const parser: import('@lezer/lr').LRParser;
}

declare module '@codemirror/commands?few' {
  export * from '@codemirror/commands';
}
