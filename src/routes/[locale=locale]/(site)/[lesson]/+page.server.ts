import { lessonIn } from '$lib/lesson/catalog.server';
import { listingsOf } from '$lib/listings/load.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }) => ({
  lesson: lessonIn(params.locale, params.lesson),
  listings: await listingsOf(params.lesson),
});
