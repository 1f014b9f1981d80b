import type { LessonInfo } from '$lib/lesson/catalog.server';

declare global {
  namespace App {
    interface PageData {
      siteUrl?: string;
      /** On a lesson's page. */
      lesson?: Pick<LessonInfo, 'sections'>;
    }
  }
}
