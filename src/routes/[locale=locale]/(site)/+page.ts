import { loadMessages } from '$lib/i18n/catalog';
import { loadLesson } from '$lib/lesson/load';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params }) => {
  const [figures, homeMessages] = await Promise.all([
    loadLesson(data.shown, params.locale),
    loadMessages(params.locale, 'home'),
  ]);
  return { ...data, figures, homeMessages };
};
