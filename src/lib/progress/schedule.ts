// Which problems are due for review. It brings in the scheduling library, so import it lazily.
// Everything here follows `log` and `progress`, which the page must refresh.
import { log } from './log.svelte';
import { nextReview } from './next-review';
import { progress } from './progress.svelte';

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

/** Problems that passed in a release that kept no dates. They can be reviewed, but are never due. */
export function undatedProblems(): string[] {
  const passed = progress.facts.flatMap((fact) => /^(.+):rule:found$/.exec(fact)?.[1] ?? []);
  return passed.filter((problem) => !log.problems.includes(problem)).sort();
}
