import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../i18n/catalog';
import type { Messages } from '../i18n/translate';
import type { Listings } from '../listings/listing';
import { loadListings } from '../listings/load';
import type { Problem } from './problem';

/** What a page needs to show a lesson's figures. */
export interface LessonData {
  id: string;
  title: string;
  problem: Problem;
  /** In Python. The other languages are fetched when they are chosen. */
  listings: Listings;
  messages: Messages;
}

export async function loadLesson(
  { id, title }: { id: string; title: string },
  locale: string,
): Promise<LessonData> {
  const [{ problem }, messages, listings] = await Promise.all([
    filesOf(id).then((files) => files['./problem.ts']<{ problem: Problem }>()),
    loadMessages(locale, 'figure', id),
    loadListings(id, 'py'),
  ]);
  return { id, title, problem, listings, messages };
}
