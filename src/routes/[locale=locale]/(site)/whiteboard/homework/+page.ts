import { loadMessages } from '$lib/i18n/catalog';
import { firstMessages, loadBoardMessages } from '$lib/whiteboard/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params: { locale } }) => {
  const catalogs = await Promise.all([
    firstMessages(locale),
    loadMessages(locale, 'input'),
    loadMessages(locale, 'homework'),
    loadBoardMessages(locale, 'homework'),
  ]);
  return { ...data, catalogs: catalogs.flat() };
};
