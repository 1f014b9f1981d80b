import { loadMessages } from '$lib/i18n/catalog';
import { firstMessages, loadBoardMessages } from '$lib/whiteboard/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params: { locale } }) => {
  const catalogs = await Promise.all([
    firstMessages(locale),
    loadMessages(locale, 'input'),
    loadMessages(locale, 'homework'),
    loadBoardMessages(locale, 'homework'),
  ]);
  return { catalogs: catalogs.flat() };
};
