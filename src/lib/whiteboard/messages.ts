import { loadMessages, ownMessages } from '../i18n/catalog';
import type { Messages, Translate } from '../i18n/translate';

/** They are not among the site's catalogues, because every page carries the list of those. */
const own = import.meta.glob<Messages>('./messages/*/*.json', { import: 'default' });

type Area = 'board' | 'faults' | 'check' | 'programs' | 'help' | 'homework' | 'solved';

export const loadBoardMessages = (locale: string, area: Area): Promise<Messages> =>
  own[`./messages/${locale}/${area}.json`]();

/** All that a whiteboard needs before it can draw. Later ones take the place of earlier ones. */
export function firstMessages(locale: string): Promise<Messages[]> {
  return Promise.all([loadMessages(locale, 'figure'), loadBoardMessages(locale, 'board')]);
}

/** A problem's hints and the words for its solutions, with those that all problems share. */
export async function loadProblemWords(locale: string, problem: string): Promise<Messages> {
  const [shared, own] = await Promise.all([
    loadBoardMessages(locale, 'check'),
    ownMessages(problem, locale, 'write'),
  ]);
  return { ...shared, ...own };
}

/** A part of the page that is fetched when it is wanted, together with its words. */
export async function withMessages<Module>(
  module: Promise<Module>,
  t: Translate,
  ...catalogs: Promise<Messages>[]
): Promise<Module> {
  const [loaded, ...messages] = await Promise.all([module, ...catalogs]);
  messages.forEach(t.add);
  return loaded;
}
