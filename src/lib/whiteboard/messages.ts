import { loadMessages } from '../i18n/catalog';
import type { Messages } from '../i18n/translate';

/** They are not among the site's catalogues, because every page carries the list of those. */
const own = import.meta.glob<Messages>('./messages/*/*.json', { import: 'default' });

export const loadBoardMessages = (
  locale: string,
  area: 'board' | 'faults' | 'programs' | 'help' | 'homework',
): Promise<Messages> => own[`./messages/${locale}/${area}.json`]();

/** All that a whiteboard needs before it can draw. Later ones take the place of earlier ones. */
export function firstMessages(locale: string): Promise<Messages[]> {
  const shared = ['figure', 'input', 'share', 'activities'].map((area) =>
    loadMessages(locale, area),
  );
  return Promise.all([
    ...shared,
    loadBoardMessages(locale, 'board'),
    loadBoardMessages(locale, 'faults'),
  ]);
}
