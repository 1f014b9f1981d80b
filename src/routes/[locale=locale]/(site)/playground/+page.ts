import { loadMessages } from '$lib/i18n/catalog';
import { loadLesson } from '$lib/lesson/load';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params: { locale } }) => {
  const [lessons, catalogs] = await Promise.all([
    Promise.all(data.lessons.map((lesson) => loadLesson(lesson, locale, lesson.listings))),
    Promise.all([
      loadMessages(locale, 'figure'),
      loadMessages(locale, 'share'),
      ...data.lessons.map(({ id }) => loadMessages(locale, 'playground', id)),
    ]),
  ]);
  return { lessons, catalogs, sizes: data.sizes };
};
