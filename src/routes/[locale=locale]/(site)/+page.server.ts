import { lessonIn, lessonsIn } from '$lib/lesson/catalog.server';
import { listingsOf } from '$lib/listings/load.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }) => {
  const shown = lessonIn(params.locale, 'predict-the-winner');
  return { lessons: lessonsIn(params.locale), shown, listings: await listingsOf(shown.id) };
};
