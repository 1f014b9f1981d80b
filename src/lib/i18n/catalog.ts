import { filesOf } from 'virtual:lesson-files';
import type { Messages } from './translate';

const siteFiles = import.meta.glob<Messages>('./messages/*/*.json', { import: 'default' });

/** The messages of one area of the site, with those that a lesson adds to it. */
export async function loadMessages(
  locale: string,
  area: string,
  lesson?: string,
): Promise<Messages> {
  const file = `./messages/${locale}/${area}.json`;
  const [site, own] = await Promise.all([
    siteFiles[file](),
    lesson ? filesOf(lesson).then((files) => files[file]?.<{ default: Messages }>()) : undefined,
  ]);
  return { ...site, ...own?.default };
}
