import { sort } from 'd3';
import { type DrillInfo, drillsIn } from '../drill/catalog.server';
import { type LessonInfo, lessonsIn } from '../lesson/catalog.server';
import type { Item } from './item';

function itemOf(info: LessonInfo | DrillInfo): Item {
  const { id, title, leetcode, family, difficulty, sections } = info;
  // Every page gives its solution right after it has asked the reader for theirs.
  const solution = sections[sections.findIndex((section) => section.id === 'derive') + 1].id;
  return { id, title, leetcode, family, difficulty, solution, isInCourse: !('near' in info) };
}

/** By LeetCode number, because the order of the course would give each family away. */
export function itemsIn(locale: string): Item[] {
  return sort(
    [...lessonsIn(locale), ...drillsIn(locale)].map(itemOf),
    ({ leetcode }) => leetcode ?? Infinity,
    ({ id }) => id,
  );
}
