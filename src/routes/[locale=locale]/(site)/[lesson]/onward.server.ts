// The links that end a problem's page. They are worded here, so that its script need not be.
import { sort } from 'd3';
import { type DrillInfo, drillsIn } from '$lib/drill/catalog.server';
import type { Translate } from '$lib/i18n/translate';
import { type LessonInfo, lessonsIn } from '$lib/lesson/catalog.server';
import { DIFFICULTIES } from '$lib/lesson/kinds';
import { loadWorkbookMessages } from '$lib/workbook/messages';

export interface Onward {
  name: string;
  showsName?: boolean;
  /** A path is from the locale's home page. */
  links: { path: string; title: string; label?: string }[];
}

export const kindOf = ({ challenge, order }: LessonInfo, t: Translate): string =>
  challenge ? t('site.challenge') : t('page.lesson', { number: order });

/** Challenges can be skipped, so the lesson after them is offered too. */
function nextInCourse(id: string, locale: string, t: Translate): Onward {
  const course = lessonsIn(locale);
  const rest = course.slice(course.findIndex((each) => each.id === id) + 1);
  const links = rest
    .slice(0, rest.findIndex((each) => !each.challenge) + 1 || undefined)
    .map((next) => ({ path: `${next.id}/`, title: next.title, label: kindOf(next, t) }));
  const map = { path: '#course', title: t('site.map') };
  return { name: t('page.onward'), links: links.length > 0 ? links : [map] };
}

/** The easiest come first. */
function nearestDrills(lesson: LessonInfo, locale: string, t: Translate): Onward {
  const links = sort(
    drillsIn(locale).filter(({ id, near }) => near === lesson.id || lesson.practice?.includes(id)),
    ({ difficulty }) => DIFFICULTIES.indexOf(difficulty),
    ({ leetcode }) => leetcode ?? Infinity,
  ).map(({ id, title, difficulty, leetcode: number }) => ({
    path: `${id}/`,
    title,
    label: `${t(`difficulty.${difficulty}`)} · ${number ? t('site.leetcode', { number }) : t('site.classic')}`,
  }));
  return { name: t('practice.near'), showsName: true, links };
}

export async function onwardFrom(
  info: LessonInfo | DrillInfo,
  locale: string,
  t: Translate,
): Promise<Onward[]> {
  t.add(await loadWorkbookMessages(locale));
  if ('near' in info)
    return [{ name: t('site.practice'), links: [{ path: 'practice/', title: t('list.title') }] }];
  return [nextInCourse(info.id, locale, t), nearestDrills(info, locale, t)].filter(
    ({ links }) => links.length > 0,
  );
}
