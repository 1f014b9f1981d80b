// An attempt at a problem, as it is stored. docs/storage.md describes the format.
import * as v from 'valibot';

export const ATTEMPT_PREFIX = 'cell-by-cell:attempt:';
const VERSION = 1;
/** A `Date` holds no time further than this from 1970. */
const FURTHEST = 8.64e15;

export interface LoggedAttempt {
  problem: string;
  /** In milliseconds since 1970, by the reader's clock, which may have been wrong. */
  at: number;
  how: 'recurrence' | 'code';
  /** False if the reader gave up. */
  solved: boolean;
  /** Ids such as `hint-1`, `parts`, `meaning` and `solution`. */
  help: string[];
  /** How long it took, if it was timed. */
  seconds?: number;
}

/** Attempts by their ids. */
export type Attempts = Record<string, LoggedAttempt>;

/** A number that makes no sense does not cost the reader the attempt. */
export const AttemptSchema = v.object({
  problem: v.string(),
  at: v.pipe(v.number(), v.toMinValue(-FURTHEST), v.toMaxValue(FURTHEST)),
  how: v.picklist(['recurrence', 'code']),
  solved: v.boolean(),
  help: v.array(v.string()),
  seconds: v.fallback(v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))), undefined),
});
const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), ...AttemptSchema.entries }),
);

export function readAttempt(text: string | null): LoggedAttempt | undefined {
  const { success, output } = v.safeParse(Stored, text);
  return success ? v.parse(AttemptSchema, output) : undefined;
}

export function writeAttempt(attempt: LoggedAttempt): string {
  return JSON.stringify({ version: VERSION, ...attempt });
}
