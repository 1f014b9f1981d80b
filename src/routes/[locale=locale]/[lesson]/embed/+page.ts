import { loadLesson } from '$lib/lesson/load';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params }) => ({
  lesson: data.lesson,
  figures: await loadLesson(data.lesson, params.locale),
});
