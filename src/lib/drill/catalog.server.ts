import type { Difficulty, Family } from '../lesson/kinds';
import type { ActivityTag } from '../markdown/activities';
import type { Heading } from '../markdown/headings';

/** A practice problem's front matter, its sections and its activities. */
export interface DrillInfo {
  id: string;
  title: string;
  summary: string;
  /** Other names to find it by. */
  keywords: string[];
  family: Family;
  difficulty: Difficulty;
  /** The id of the lesson that it is nearest to. */
  near: string;
  leetcode?: number;
  sections: Heading[];
  activities: ActivityTag[];
}

const REQUIRED = ['title', 'summary', 'keywords', 'family', 'difficulty', 'near'] as const;

const pages = import.meta.glob<Omit<DrillInfo, 'id'>>('/drills/*/*.md', {
  import: 'metadata',
  eager: true,
});

export const drillIds: string[] = [
  ...new Set(Object.keys(pages).map((path) => path.split('/')[2])),
];

/** In the order of their ids. */
export function drillsIn(locale: string): DrillInfo[] {
  return drillIds.map((id) => {
    const path = `/drills/${id}/${locale}.md`;
    if (REQUIRED.some((key) => !pages[path]?.[key])) {
      throw new Error(`${path} must exist, with ${REQUIRED.join(', ')} in its front matter`);
    }
    return { id, ...pages[path] };
  });
}

/** For a menu. This order says nothing of how a problem is solved. */
export function drillsByTitle(locale: string): DrillInfo[] {
  return drillsIn(locale).toSorted((a, b) => a.title.localeCompare(b.title, locale));
}

export function drillIn(locale: string, id: string): DrillInfo | undefined {
  return drillsIn(locale).find((drill) => drill.id === id);
}
