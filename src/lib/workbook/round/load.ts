// All that a round needs of its problem. The editor is large, so the list does not load this.
import { Lesson } from '../../lesson/lesson.svelte';
import { loadLesson } from '../../lesson/load';
import type { Attempt } from '../../write/attempt.svelte';
import { loadAttempt } from '../../write/load';
import { type Example, exampleOf } from './example';
import type { Round } from './round.svelte';

export { default as Board } from './Board.svelte';
export { default as Earlier } from './Earlier.svelte';
export { default as Statement } from './Statement.svelte';

export async function prepare(
  round: Round,
  locale: string,
): Promise<{ attempt: Attempt; example: Example }> {
  // Without its page's activities, a lesson gives no lines to start from.
  const data = await loadLesson({ id: round.item.id, title: round.item.title }, locale);
  const lesson: Lesson = new Lesson(data, () => round.change({ notes: lesson.notes }));
  lesson.notes = round.state.notes;
  const attempt = await loadAttempt(lesson, locale, round);
  return { attempt, example: await exampleOf(attempt.checker.supplier) };
}
