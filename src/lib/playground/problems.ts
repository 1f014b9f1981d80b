import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../i18n/catalog';
import { type LessonData, loadLesson } from '../lesson/load';
import type { Judge } from './check/judge';
import { Draft } from './draft.svelte';
import type { Program } from './stored-draft';

/** What a link without `problem` opens. Links rely on it, so it never changes. */
export const DEFAULT_PROBLEM = 'predict-the-winner';

/** One choice of problem. "Other" has neither a lesson nor a judge. */
export interface Task {
  id: string;
  title: string;
  starter: Program;
  /** It outlives a change of problem, even where it cannot be stored. */
  draft: Draft;
  lesson?: LessonData;
  judge?: Judge;
}

/** Fetches one lesson's part of the playground. The editor opens on its main solution. */
export async function lessonTask(
  info: { id: string; title: string },
  locale: string,
): Promise<Task> {
  const files = await filesOf(info.id);
  const [lesson, { judge }, messages] = await Promise.all([
    loadLesson(info, locale),
    files['./judge.ts']<{ judge: Judge }>(),
    loadMessages(locale, 'playground', info.id),
  ]);
  const starter = { code: lesson.listings[lesson.problem.defaultMethod].source, call: '' };
  return {
    ...info,
    starter,
    draft: new Draft(info.id, starter),
    lesson: { ...lesson, messages: { ...lesson.messages, ...messages } },
    judge,
  };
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
