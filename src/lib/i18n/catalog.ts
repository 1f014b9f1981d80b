import { filesOf } from 'virtual:lesson-files';
import type { Messages } from './translate';

const siteFiles = import.meta.glob<Messages>('./messages/*/*.json', { import: 'default' });

/** The messages of one area of the site, with those that a lesson adds to it. */
export async function loadMessages(
  locale: string,
  area: string,
  lesson?: string,
): Promise<Messages> {
  const [site, own] = await Promise.all([
    siteFiles[`./messages/${locale}/${area}.json`](),
    lesson && ownMessages(lesson, locale, area),
  ]);
  return { ...site, ...own };
}

/** A problem's own messages for an area. A practice problem has one file for all areas. */
export async function ownMessages(id: string, locale: string, area: string): Promise<Messages> {
  const files = await filesOf(id);
  const file = files[`./messages/${locale}/${area}.json`] ?? files[`./messages/${locale}.json`];
  return (await file?.<{ default: Messages }>())?.default ?? {};
}
