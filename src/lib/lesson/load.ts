import { filesOf } from 'virtual:lesson-files';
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

export async function loadLesson(
  { id, title }: { id: string; title: string },
  locale: string,
  listings: Record<string, Listings>,
): Promise<LessonData> {
  const [{ problem }, messages] = await Promise.all([
    filesOf(id).then((files) => files['./problem.ts']<{ problem: Problem }>()),
    loadMessages(locale, 'figure', id),
  ]);
  return { id, title, problem, listings, messages };
}
