/** Calls for a search or a memo; cells written for a table. */
export type Work = Record<'search' | 'memo' | 'table', bigint>;
