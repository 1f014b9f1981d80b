import type { LessonInfo } from '../../lesson/catalog.server';
import { progress } from '../../progress/progress.svelte';

/** A lesson or a challenge, as the map, the menu and the search know it. */
export interface Entry extends Omit<
  LessonInfo,
  'summary' | 'keywords' | 'family' | 'difficulty' | 'sections' | 'activities'
> {
  /** All that it goes by, in every locale. */
  names: string[];
}

/** What a search needs of a problem. A drill has no more than this. */
export type Findable = Pick<Entry, 'id' | 'title' | 'leetcode' | 'names'> & Partial<Entry>;

/** A lesson is done when its questions are, and any other problem when its rule is found. */
export function isDone({ id, challenge, questions }: Findable): boolean {
  if (challenge || !questions) return progress.list(id, 'rule').length > 0;
  const answered = progress.list(id, 'question');
  return questions.every((question) => answered.includes(question));
}

/** The page last worked on or, if that is done, the next that is not. */
export function whereNext(course: Entry[]): Entry | undefined {
  // A file does not say which page was last, and a practice problem has no place in the course.
  const last = course.findIndex(({ id }) => id === progress.last?.lesson);
  const start = last >= 0 ? last : course.findLastIndex(({ id }) => progress.hasBegun(id));
  return [...course.slice(Math.max(0, start)), ...course].find((entry) => !isDone(entry));
}
