import { error } from '@sveltejs/kit';
import type { Heading } from '../markdown/headings';

/** A lesson's front matter, its sections and the ids of its check questions. */
export interface LessonInfo {
  id: string;
  title: string;
  summary: string;
  /** Its place in the course. Gaps are fine. */
  order: number;
  leetcode?: number;
  sections: Heading[];
  questions: string[];
}

const pages = import.meta.glob<Omit<LessonInfo, 'id'>>('/content/*/*.md', {
  import: 'metadata',
  eager: true,
});

export const lessonIds: string[] = [
  ...new Set(Object.keys(pages).map((path) => path.split('/')[2])),
];

export function lessonsIn(locale: string): LessonInfo[] {
  const lessons = lessonIds.map((id) => {
    const path = `/content/${id}/${locale}.md`;
    const info = pages[path];
    if (!info?.title || !info.summary || !info.order) {
      throw new Error(`${path} must exist, with title, summary and order in its front matter`);
    }
    return { id, ...info };
  });
  return lessons.sort((a, b) => a.order - b.order);
}

export function lessonIn(locale: string, id: string): LessonInfo {
  return lessonsIn(locale).find((lesson) => lesson.id === id) ?? error(404);
}
