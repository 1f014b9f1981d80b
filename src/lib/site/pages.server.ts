import { loadMessages } from '../i18n/catalog';
import { lessonsIn } from '../lesson/catalog.server';

/** The pages under a locale's home page. An id is the page's folder. */
export async function pagesIn(locale: string): Promise<{ id: string; title: string }[]> {
  const playground = {
    id: 'playground',
    title: (await loadMessages(locale, 'site'))['site.playground'],
  };
  return [...lessonsIn(locale).map(({ id, title }) => ({ id, title })), playground];
}
