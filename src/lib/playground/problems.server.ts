// The playground's menu of problems. It is a file of its own, so that the page does not grow with it.
import { groups } from 'd3';
import { drillsByTitle } from '../drill/catalog.server';
import type { Drill } from '../drill/drill';
import { loadMessages } from '../i18n/catalog';
import { lessonsIn } from '../lesson/catalog.server';
import { loadLesson } from '../lesson/load';
import { loadListings } from '../listings/load';
import type { Group, Listed } from './problems';
import { entryPointOf } from './starters';

export async function menuIn(locale: string): Promise<Group[]> {
  return [...(await courseIn(locale)), await practiceIn(locale)];
}

async function courseIn(locale: string): Promise<Group[]> {
  const names = await loadMessages(locale, 'home');
  const parts = groups(lessonsIn(locale), ({ part }) => names[`part.${part}`]);
  return Promise.all(
    parts.map(async ([label, lessons]): Promise<Group> => {
      const members = lessons.map(async ({ id, title, challenge }): Promise<Listed> => {
        const { source } = (await loadListings(id, 'py')).table;
        return { id, title, kind: challenge ? 'challenge' : 'lesson', ...entryPointOf(source) };
      });
      return [label, await Promise.all(members)];
    }),
  );
}

/** They make one group, because a problem's family would give its solution away. */
async function practiceIn(locale: string): Promise<Group> {
  const names = await loadMessages(locale, 'playground');
  const members = drillsByTitle(locale).map(async ({ id, title }): Promise<Listed> => {
    const { signature, fields } = (await loadLesson<Drill>({ id, title }, locale)).problem;
    return { id, title, kind: 'drill', entry: signature.name, arity: Object.keys(fields).length };
  });
  return [names['playground.drills'], await Promise.all(members)];
}
