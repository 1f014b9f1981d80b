import { filesOf } from 'virtual:lesson-files';
import type { Drill } from '$lib/drill/drill';
import { loadMessages } from '$lib/i18n/catalog';
import { loadLesson } from '$lib/lesson/load';
import { firstMessages, loadBoardMessages } from '$lib/whiteboard/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params: { locale } }) => {
  const [{ problem }, { text }, ...catalogs] = await Promise.all([
    loadLesson<Drill>(data, locale),
    filesOf(data.id).then((files) => files['./recurrence.dp']<{ text: string }>()),
    firstMessages(locale),
    loadMessages(locale, 'input'),
    loadBoardMessages(locale, 'homework'),
    // These come last, so that the way back is to the problem and not to the whiteboard.
    loadMessages(locale, 'homework', data.id),
  ]);
  return { ...data, problem, text, catalogs: catalogs.flat() };
};
