import { drillsIn } from '../drill/catalog.server';
import { loadMessages } from '../i18n/catalog';
import { lessonsIn } from '../lesson/catalog.server';
import { OTHER_PAGES } from './guides';

/** The pages under a locale's home page. An id is the page's folder. */
export async function pagesIn(locale: string): Promise<{ id: string; title: string }[]> {
  const messages = await loadMessages(locale, 'site');
  return [
    ...[...lessonsIn(locale), ...drillsIn(locale)].map(({ id, title }) => ({ id, title })),
    ...OTHER_PAGES.map((id) => ({
      id,
      title: messages[`site.${id}`],
    })),
  ];
}
