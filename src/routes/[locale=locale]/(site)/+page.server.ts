import { lessonIn, lessonsIn } from '$lib/lesson/catalog.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ params }) => {
  const shown = lessonIn(params.locale, 'predict-the-winner');
  return { lessons: lessonsIn(params.locale), shown };
};
