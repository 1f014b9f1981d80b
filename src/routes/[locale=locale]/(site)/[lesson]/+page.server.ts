import { lessonIn } from '$lib/lesson/catalog.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ params }) => ({
  lesson: lessonIn(params.locale, params.lesson),
});
