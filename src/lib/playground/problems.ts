import type { LessonData } from '../lesson/load';
import type { Judge } from './check/judge';
import { Draft, type Work } from './draft.svelte';

/** What a link without `problem` opens. Links rely on it, so it never changes. */
export const DEFAULT_PROBLEM = 'predict-the-winner';

/** One choice of problem. "Other" has neither a lesson nor a judge. */
export interface Task {
  id: string;
  title: string;
  starter: Work;
  /** It outlives a change of problem, even where it cannot be stored. */
  draft: Draft;
  lesson?: LessonData;
  judge?: Judge;
}

export const judges: Record<string, Judge> = Object.fromEntries(
  Object.entries(
    import.meta.glob<Judge>('../problems/*/judge.ts', { import: 'judge', eager: true }),
  ).map(([path, judge]) => [path.split('/').at(-2), judge]),
);

/** The editor opens on the lesson's own main solution. */
export function lessonTask(lesson: LessonData): Task {
  const { id, title } = lesson;
  const starter = {
    code: lesson.listings[lesson.problem.defaultMethod].py?.source ?? '',
    call: '',
  };
  return { id, title, starter, draft: new Draft(id, starter), lesson, judge: judges[id] };
}

const COMMON_SUBSEQUENCE = `def lcs(a: str, b: str) -> int:
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            if a[i - 1] == b[j - 1]:
                dp[i][j] = dp[i - 1][j - 1] + 1
            else:
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
    return dp[-1][-1]
`;

export function otherTask(title: string): Task {
  const starter = { code: COMMON_SUBSEQUENCE, call: 'lcs("table", "stable")' };
  return { id: 'other', title, starter, draft: new Draft('other', starter) };
}
