import { writeInput } from '../input/read-input';
import type { Lesson } from '../lesson/lesson.svelte';
import { fragmentOf } from '../links/fragment';
import type { Work } from './draft.svelte';

export function playgroundFragment(
  problem: string,
  lesson?: Lesson,
  work: Partial<Work> = {},
): string {
  const input = lesson && writeInput(lesson.problem, lesson.input, 'link');
  return fragmentOf({ problem, ...input, call: work.call || undefined, code: work.code });
}

/** The code and call that a link carries, where they differ from the reader's own. */
export function offeredBy(hash: string, own: Work): Partial<Work> | undefined {
  const keys = new URLSearchParams(hash.slice(1));
  const offered: Partial<Work> = {};
  for (const key of ['code', 'call'] as const) {
    const text = keys.get(key)?.replace(/\r\n?/g, '\n');
    if (text && text !== own[key]) offered[key] = text;
  }
  return Object.keys(offered).length > 0 ? offered : undefined;
}
