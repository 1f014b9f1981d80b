import { loadMessages } from '../../i18n/catalog';
import { locales } from '../../i18n/locales';
import { lessonIn, lessonsIn } from '../../lesson/catalog.server';
import type { Entry } from './entry';

export async function courseIn(locale: string): Promise<Entry[]> {
  const catalogs = await Promise.all(locales.map(({ id }) => loadMessages(id, 'home')));
  return lessonsIn(locale).map(
    ({ id, title, idea, part, order, challenge, leetcode, questions }) => {
      const names = locales.flatMap((each, index) => {
        const { title, keywords } = lessonIn(each.id, id);
        return [title, ...keywords.map(String), catalogs[index][`part.${part}.names`]];
      });
      return {
        id,
        title,
        idea,
        part,
        order,
        challenge,
        leetcode,
        questions,
        names: [...new Set(names)],
      };
    },
  );
}
