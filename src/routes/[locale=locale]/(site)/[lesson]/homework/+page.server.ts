import { locales } from '$lib/i18n/locales';
import { lessonIds, lessonIn } from '$lib/lesson/catalog.server';
import type { EntryGenerator, PageServerLoad } from './$types';

// Only the Share dialog links here, so the build would not find these by itself.
export const entries: EntryGenerator = () =>
  locales.flatMap(({ id }) => lessonIds.map((lesson) => ({ locale: id, lesson })));

export const load: PageServerLoad = ({ params }) => {
  const { id, title } = lessonIn(params.locale, params.lesson);
  return { id, title };
};
