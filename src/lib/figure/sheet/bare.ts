import type { Sheet } from './sheet';

/** A sheet without what it says about a right run, which a wrong one would make false. */
export function bare(sheet: Sheet): Sheet {
  return {
    ...sheet,
    strip: sheet.strip?.aligned && !sheet.strip.note ? sheet.strip : undefined,
    earlier: undefined,
    spans: undefined,
    idle: undefined,
    dropped: undefined,
  };
}
