import * as v from 'valibot';

export const DRAFT_PREFIX = 'cell-by-cell:draft:';
/** A whiteboard's draft is filed under this and its name, where a problem's has its id. */
export const WHITEBOARD = 'whiteboard:';
const VERSION = 1;

export interface Program {
  code: string;
  /** For "other": the expression to run. */
  call: string;
  /** For "other": the name of a brute force, and an expression that makes random arguments. */
  brute?: string;
  random?: string;
  /** For the whiteboard: the problem that supplies its inputs. */
  problem?: string;
  /** For one that was begun on a problem's page: what a cell means, in the reader's words. */
  meaning?: string;
  /** For one that was begun in a review or in mixed practice: the id of that round. */
  round?: string;
}

export const ProgramSchema = v.object({
  code: v.string(),
  call: v.string(),
  brute: v.optional(v.string()),
  random: v.optional(v.string()),
  problem: v.optional(v.string()),
  meaning: v.optional(v.string()),
  round: v.optional(v.string()),
});
const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), ...ProgramSchema.entries }),
);

export function readDraft(text: string | null): Program | undefined {
  const { success, output } = v.safeParse(Stored, text);
  return success ? v.parse(ProgramSchema, output) : undefined;
}

export function writeDraft({
  code,
  call,
  brute,
  random,
  problem,
  meaning,
  round,
}: Program): string {
  const optional = { brute: brute || undefined, random: random || undefined, problem, meaning };
  return JSON.stringify({ version: VERSION, code, call, ...optional, round });
}

export function isSameProgram(a: Program, b: Program): boolean {
  return writeDraft(a) === writeDraft(b);
}

/** All of it as one text, to be read. */
export function textOf({ meaning, code, call, brute, random }: Program): string {
  return [meaning, code, call, brute, random].filter(Boolean).join('\n');
}
