import { drillIds, drillIn } from '$lib/drill/catalog.server';
import { loadMessages } from '$lib/i18n/catalog';
import { locales } from '$lib/i18n/locales';
import { type Messages, translator } from '$lib/i18n/translate';
import { lessonIn } from '$lib/lesson/catalog.server';
import type { EntryGenerator, PageServerLoad } from './$types';
import { kindOf, onwardFrom } from './onward.server';

// Only the build uses these words, so no page carries them.
const words = import.meta.glob<Messages>('/src/lib/site/messages/*/page.json', {
  eager: true,
  import: 'default',
});

export const entries: EntryGenerator = () =>
  locales.flatMap(({ id }) => drillIds.map((lesson) => ({ locale: id, lesson })));

export const load: PageServerLoad = async ({ params: { locale, lesson: id } }) => {
  const t = translator(await loadMessages(locale, 'site'));
  t.add(words[`/src/lib/site/messages/${locale}/page.json`]);
  const info = drillIn(locale, id) ?? lessonIn(locale, id);
  const { title, summary, leetcode: number, sections, activities } = info;
  const isDrill = 'near' in info;
  const kind = isDrill ? t('page.drill') : kindOf(info, t);
  return {
    lesson: {
      id,
      title,
      summary,
      sections,
      activities,
      fullTitle: number ? t('page.titled', { title, number }) : title,
      label: `${kind} · ${number ? t('site.leetcode', { number }) : t('site.classic')}`,
      isFolded: isDrill || info.challenge,
    },
    onward: await onwardFrom(info, locale, t),
  };
};
