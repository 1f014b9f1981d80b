import { type Input, writeInput } from '../input/read-input';
import type { Lesson } from '../lesson/lesson.svelte';
import type { Posed } from '../lesson/problem';
import { fragmentOf } from '../links/fragment';
import type { Program } from './stored-draft';

/** What a link to the playground may carry besides its problem and input. */
export interface Carried extends Partial<Program> {
  /** Where the figure opens once the code is run: its step, and which of the run's tables. */
  step?: number;
  table?: number;
}

export function playgroundFragment(
  problem: string,
  lesson: Lesson<Input, Posed> | undefined,
  { code, call, brute, random, step, table }: Carried = {},
): string {
  const input = lesson && writeInput(lesson.problem, lesson.input, 'link');
  return fragmentOf({
    problem,
    ...input,
    table: table || undefined,
    step,
    call: call || undefined,
    brute: brute || undefined,
    random: random || undefined,
    code,
  });
}

export function carriedBy(hash: string): Carried {
  const keys = new URLSearchParams(hash.slice(1));
  const text = (key: string): string | undefined =>
    keys.get(key)?.replace(/\r\n?/g, '\n') || undefined;
  const count = (key: string): number | undefined =>
    /^\d+$/.test(text(key) ?? '') ? Number(text(key)) : undefined;
  return {
    code: text('code'),
    call: text('call'),
    brute: text('brute'),
    random: text('random'),
    step: count('step'),
    table: count('table'),
  };
}

/** The link's program. A brute force belongs to its code, so the draft's serves only the draft's. */
export function programOf(link: Carried, draft: Program): Program {
  const base: Program = link.code === undefined ? draft : { code: link.code, call: draft.call };
  const { call = base.call, brute = base.brute, random = base.random } = link;
  return { code: base.code, call, brute, random };
}
