import type { Component } from 'svelte';
import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../i18n/catalog';
import type { Messages } from '../i18n/translate';
import type { Listings } from '../listings/listing';
import { loadListings } from '../listings/load';
import type { ActivityTag } from '../markdown/activities';
import type { Posed, Problem } from './problem';

/** What a page needs to show a lesson's figures. */
export interface LessonData<P = Problem> {
  id: string;
  title: string;
  activities: ActivityTag[];
  problem: P;
  /** A practice problem brings the component that draws its figure. */
  Figure?: Component<{ method: string }>;
  /** In Python. The other languages are fetched when they are chosen. */
  listings: Listings;
  messages: Messages;
}

export async function loadLesson<P extends Posed = Problem>(
  { id, title, activities = [] }: { id: string; title: string; activities?: ActivityTag[] },
  locale: string,
): Promise<LessonData<P>> {
  const [own, messages, listings] = await Promise.all([
    filesOf(id).then((files) => files['./problem.ts']<Pick<LessonData<P>, 'problem' | 'Figure'>>()),
    loadMessages(locale, 'figure', id),
    loadListings(id, 'py'),
  ]);
  return { id, title, activities, ...own, listings, messages };
}
