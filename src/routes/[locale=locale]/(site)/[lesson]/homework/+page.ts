import { loadMessages } from '$lib/i18n/catalog';
import { loadLesson } from '$lib/lesson/load';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params: { locale } }) => {
  const { problem, messages } = await loadLesson(data, locale);
  const [{ practice }, solution, ...catalogs] = await Promise.all([
    problem.practice(),
    problem.solution?.(),
    loadMessages(locale, 'activities', data.id),
    loadMessages(locale, 'homework'),
    loadMessages(locale, 'input'),
  ]);
  return { ...data, problem, practice, solution, catalogs: [messages, ...catalogs] };
};
