import { lessonsIn } from '$lib/lesson/catalog.server';
import { listingsOf } from '$lib/listings/load.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }) => {
  const lessons = lessonsIn(params.locale);
  // The home page shows the main figure of its own choosing, whatever lessons are added.
  const shown = lessons.find(({ id }) => id === 'predict-the-winner') ?? lessons[0];
  return { lessons, shown, listings: await listingsOf(shown.id) };
};
