import { loadLesson } from '$lib/lesson/load';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params }) => ({
  ...data,
  figures: await loadLesson(data.shown, params.locale),
});
