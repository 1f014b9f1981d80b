// Which problems are due for review. It brings in the scheduling library, so import it lazily.
// Everything here follows `log`, which the page must refresh.
import { log } from './log.svelte';
import { nextReview } from './next-review';

/** The midnight from which a problem is due. Undefined if it has no attempt. */
export function dueAt(problem: string, now: number): number | undefined {
  const attempts = log.of(problem);
  return attempts.length > 0 ? nextReview(attempts, now) : undefined;
}

/** Most overdue first. */
export function dueProblems(now: number): string[] {
  return log.problems
    .map((problem) => ({ problem, due: nextReview(log.of(problem), now) }))
    .filter(({ due }) => due <= now)
    .sort((a, b) => a.due - b.due || a.problem.localeCompare(b.problem))
    .map(({ problem }) => problem);
}
