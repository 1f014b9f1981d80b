import type { Messages } from '../i18n/translate';

/** They are not among the site's catalogues, because every page carries the list of those. */
const own = import.meta.glob<Messages>('./messages/*/*.json', { import: 'default' });

export const loadWorkbookMessages = (locale: string): Promise<Messages> =>
  own[`./messages/${locale}/workbook.json`]();
