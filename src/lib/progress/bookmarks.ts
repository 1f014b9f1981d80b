// Where the reader stopped: the page last worked on, and each rule that is half built.
export const LAST_KEY = 'cell-by-cell:last';
export const RULE_PREFIX = 'cell-by-cell:rule:';
/** A review or a problem of mixed practice. The workbook reads and writes these. */
export const ROUND_PREFIX = 'cell-by-cell:round:';
const VERSION = 1;

export type Texts = Record<string, string>;

export const writeTexts = (texts: Texts): string => JSON.stringify({ version: VERSION, ...texts });

/** Undefined if there is no record, or one that this version cannot read. */
export function readTexts(record: string | null): Texts | undefined {
  try {
    const { version, ...texts } = JSON.parse(record ?? '');
    const isWhole = Object.values(texts).every((text) => typeof text === 'string');
    return version === VERSION && isWhole ? texts : undefined;
  } catch {
    return undefined;
  }
}
