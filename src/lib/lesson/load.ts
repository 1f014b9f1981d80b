import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../i18n/catalog';
import type { Messages } from '../i18n/translate';
import type { Listings } from '../listings/listing';
import { loadListings } from '../listings/load';
import type { ActivityTag } from '../markdown/activities';
import type { Problem } from './problem';

/** What a page needs to show a lesson's figures. */
export interface LessonData {
  id: string;
  title: string;
  activities: ActivityTag[];
  problem: Problem;
  /** In Python. The other languages are fetched when they are chosen. */
  listings: Listings;
  messages: Messages;
}

export async function loadLesson(
  { id, title, activities = [] }: { id: string; title: string; activities?: ActivityTag[] },
  locale: string,
): Promise<LessonData> {
  const [{ problem }, messages, listings] = await Promise.all([
    filesOf(id).then((files) => files['./problem.ts']<{ problem: Problem }>()),
    loadMessages(locale, 'figure', id),
    loadListings(id, 'py'),
  ]);
  return { id, title, activities, problem, listings, messages };
}
