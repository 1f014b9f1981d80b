import { drillIds, drillIn } from '$lib/drill/catalog.server';
import { loadMessages } from '$lib/i18n/catalog';
import { locales } from '$lib/i18n/locales';
import { translator } from '$lib/i18n/translate';
import { lessonIn, type LessonInfo, lessonsIn } from '$lib/lesson/catalog.server';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  locales.flatMap(({ id }) => drillIds.map((lesson) => ({ locale: id, lesson })));

/** Challenges can be skipped, so the lesson after them is offered too. */
function after(id: string, course: LessonInfo[]): LessonInfo[] {
  const rest = course.slice(course.findIndex((each) => each.id === id) + 1);
  return rest.slice(0, rest.findIndex((each) => !each.challenge) + 1 || undefined);
}

export const load: PageServerLoad = async ({ params: { locale, lesson: id } }) => {
  const t = translator(await loadMessages(locale, 'site'));
  const kindOf = ({ challenge, order }: LessonInfo): string =>
    challenge ? t('site.challenge') : t('site.lesson', { number: order });

  const info = drillIn(locale, id) ?? lessonIn(locale, id);
  const { title, summary, leetcode: number, activities } = info;
  const isDrill = 'near' in info;
  const kind = isDrill ? t('site.drill') : kindOf(info);
  const onward = isDrill ? [] : after(id, lessonsIn(locale));
  return {
    lesson: {
      id,
      title,
      summary,
      activities,
      fullTitle: number ? t('site.titled', { title, number }) : title,
      label: `${kind} · ${number ? t('site.leetcode', { number }) : t('site.classic')}`,
      isFolded: isDrill || info.challenge,
    },
    onward: onward.map((next) => ({ id: next.id, title: next.title, label: kindOf(next) })),
  };
};
