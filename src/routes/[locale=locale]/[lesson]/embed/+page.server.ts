import { drillIds, drillIn } from '$lib/drill/catalog.server';
import { locales } from '$lib/i18n/locales';
import { lessonIds, lessonIn } from '$lib/lesson/catalog.server';
import type { EntryGenerator, PageServerLoad } from './$types';

// No page links here, so the build would not find these by itself.
export const entries: EntryGenerator = () =>
  locales.flatMap(({ id }) =>
    [...lessonIds, ...drillIds].map((lesson) => ({ locale: id, lesson })),
  );

export const load: PageServerLoad = ({ params: { locale, lesson } }) => {
  const { id, title, summary, activities } = drillIn(locale, lesson) ?? lessonIn(locale, lesson);
  return { shown: { id, title, summary, activities } };
};
