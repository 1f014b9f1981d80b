import * as v from 'valibot';

export const DRAFT_PREFIX = 'cell-by-cell:draft:';
const VERSION = 1;
const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), code: v.string(), call: v.string() }),
);

export interface Program {
  code: string;
  /** For "other": the expression to run. */
  call: string;
}

export function readDraft(text: string | null): Program | undefined {
  const { success, output } = v.safeParse(Stored, text);
  return success ? { code: output.code, call: output.call } : undefined;
}

export function writeDraft({ code, call }: Program): string {
  return JSON.stringify({ version: VERSION, code, call });
}
