import { loadMessages } from '../../i18n/catalog';
import type { Translate } from '../../i18n/translate';
import { pathTo } from '../../links/paths';
import type { Entry } from './entry';

export { default as CourseList } from './CourseList.svelte';

/** Fetched when the menu opens, so that a page weighs the same however long the course grows. */
export async function loadCourse(locale: string, t: Translate): Promise<Entry[]> {
  const [response, messages] = await Promise.all([
    fetch(`${pathTo(locale)}course.json`),
    loadMessages(locale, 'home'),
  ]);
  t.add(messages);
  return response.json();
}
