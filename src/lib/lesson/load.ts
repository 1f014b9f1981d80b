import { loadMessages } from '../i18n/catalog';
import type { Messages } from '../i18n/translate';
import type { Listings } from '../listings/listing';
import type { Problem } from './problem';

/** What a page needs to show a lesson's figures. */
export interface LessonData {
  id: string;
  title: string;
  problem: Problem;
  listings: Record<string, Listings>;
  messages: Messages;
}

const problems = import.meta.glob<Problem>('../problems/*/problem.ts', { import: 'problem' });

export async function loadLesson(
  { id, title }: { id: string; title: string },
  locale: string,
  listings: Record<string, Listings>,
): Promise<LessonData> {
  const [problem, messages] = await Promise.all([
    problems[`../problems/${id}/problem.ts`](),
    loadMessages(locale, 'figure', id),
  ]);
  return { id, title, problem, listings, messages };
}
