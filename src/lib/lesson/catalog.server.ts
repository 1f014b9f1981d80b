import { error } from '@sveltejs/kit';
import type { ActivityTag } from '../markdown/activities';
import type { Heading } from '../markdown/headings';
import type { Difficulty, Family } from './kinds';

/** A page's front matter, its sections, the ids of its check questions, and its activities. */
export interface LessonInfo {
  id: string;
  title: string;
  summary: string;
  /** A few words for the map, and other names to find it by. */
  idea: string;
  keywords: string[];
  /** Named by the message `part.<part>`. */
  part: string;
  family: Family;
  difficulty: Difficulty;
  /** Its place in the course. A challenge has that of the lesson which it follows. */
  order: number;
  challenge?: boolean;
  leetcode?: number;
  sections: Heading[];
  questions: string[];
  activities: ActivityTag[];
}

const REQUIRED = [
  'title',
  'summary',
  'idea',
  'keywords',
  'part',
  'family',
  'difficulty',
  'order',
] as const;

const pages = import.meta.glob<Omit<LessonInfo, 'id'>>('/content/*/*.md', {
  import: 'metadata',
  eager: true,
});

export const lessonIds: string[] = [
  ...new Set(Object.keys(pages).map((path) => path.split('/')[2])),
];

/** The lessons and challenges, in the order of the course. */
export function lessonsIn(locale: string): LessonInfo[] {
  const lessons = lessonIds.map((id) => {
    const path = `/content/${id}/${locale}.md`;
    if (REQUIRED.some((key) => !pages[path]?.[key])) {
      throw new Error(`${path} must exist, with ${REQUIRED.join(', ')} in its front matter`);
    }
    return { id, ...pages[path] };
  });
  const place = ({ order, challenge }: LessonInfo): number => order + (challenge ? 0.5 : 0);
  return lessons.sort((a, b) => place(a) - place(b));
}

export function lessonIn(locale: string, id: string): LessonInfo {
  return lessonsIn(locale).find((lesson) => lesson.id === id) ?? error(404);
}
