import { drillIds, drillIn } from '$lib/drill/catalog.server';
import { loadMessages } from '$lib/i18n/catalog';
import { locales } from '$lib/i18n/locales';
import { translator } from '$lib/i18n/translate';
import { lessonIn } from '$lib/lesson/catalog.server';
import type { EntryGenerator, PageServerLoad } from './$types';
import { kindOf, onwardFrom } from './onward.server';

export const entries: EntryGenerator = () =>
  locales.flatMap(({ id }) => drillIds.map((lesson) => ({ locale: id, lesson })));

export const load: PageServerLoad = async ({ params: { locale, lesson: id } }) => {
  const t = translator(await loadMessages(locale, 'site'));
  const info = drillIn(locale, id) ?? lessonIn(locale, id);
  const { title, summary, leetcode: number, sections, activities } = info;
  const isDrill = 'near' in info;
  const kind = isDrill ? t('site.drill') : kindOf(info, t);
  return {
    lesson: {
      id,
      title,
      summary,
      sections,
      activities,
      fullTitle: number ? t('site.titled', { title, number }) : title,
      label: `${kind} · ${number ? t('site.leetcode', { number }) : t('site.classic')}`,
      isFolded: isDrill || info.challenge,
    },
    onward: await onwardFrom(info, locale, t),
  };
};
