import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../i18n/catalog';
import type { Messages } from '../i18n/translate';
import type { Domain } from '../input/domain';
import type { Input } from '../input/read-input';
import { type LessonData, loadLesson } from '../lesson/load';
import { type Extras, type Judge, judgeOf } from './check/judge';
import { Draft } from './draft.svelte';
import type { Program } from './stored-draft';

/** What a link without `problem` opens. Links rely on it, so it never changes. */
export const DEFAULT_PROBLEM = 'predict-the-winner';

/** What the menu knows of a problem before it is fetched. */
export interface Listed {
  id: string;
  title: string;
  challenge?: boolean;
  /** The name of its function. */
  entry: string;
}

/** One choice of problem. "Other" has neither a lesson nor a judge. */
export interface Task {
  id: string;
  title: string;
  challenge?: boolean;
  /** The solution, or the example for "Other". */
  example: Program;
  /** It outlives a change of problem, even where it cannot be stored. */
  draft: Draft;
  lesson?: LessonData;
  judge?: Judge;
}

/** Fetches one problem's part of the playground. A challenge opens without its solution. */
export async function lessonTask({ id, title, challenge }: Listed, locale: string): Promise<Task> {
  const files = await filesOf(id);
  const [lesson, { domain }, own, activities, messages] = await Promise.all([
    loadLesson({ id, title }, locale),
    files['./domain.ts']<{ domain: Domain<Input> }>(),
    files['./judge.ts']?.<{ extras: Extras }>(),
    files[`./messages/${locale}/activities.json`]<{ default: Messages }>(),
    loadMessages(locale, 'playground', id),
  ]);
  const { problem, listings } = lesson;
  const judge = judgeOf(problem, domain, listings.table.source, own?.extras);
  const example = { code: listings[problem.defaultMethod].source, call: '' };
  const statement = { 'problem.statement': activities.default['problem.statement'] };
  return {
    id,
    title,
    challenge,
    example,
    draft: new Draft(id, challenge ? { code: judge.starter, call: '' } : example),
    lesson: { ...lesson, messages: { ...lesson.messages, ...messages, ...statement } },
    judge,
  };
}

export const OTHER_EXAMPLE: Program = {
  code: `def lcs(a: str, b: str) -> int:
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            if a[i - 1] == b[j - 1]:
                dp[i][j] = dp[i - 1][j - 1] + 1
            else:
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
    return dp[-1][-1]


def brute(a: str, b: str) -> int:
    return max(map(len, picks(a) & picks(b)))


def picks(s: str) -> set:
    return {p for k in range(len(s) + 1) for p in combinations(s, k)}


def word() -> str:
    length = random.randint(0, 7)
    return "".join(random.choice("abc") for _ in range(length))
`,
  call: 'lcs("table", "stable")',
  brute: 'brute',
  random: 'word(), word()',
};

export function otherTask(title: string): Task {
  return { id: 'other', title, example: OTHER_EXAMPLE, draft: new Draft('other', OTHER_EXAMPLE) };
}
