import { loadMessages } from '$lib/i18n/catalog';
import { locales } from '$lib/i18n/locales';
import { translator } from '$lib/i18n/translate';
import { lessonIn } from '$lib/lesson/catalog.server';
import type { PageServerLoad } from './$types';
import { terms } from './terms';

export const load: PageServerLoad = async ({ params }) => {
  const t = translator(await loadMessages(params.locale, 'glossary'));
  const others = locales.filter(({ id }) => id !== params.locale);
  const catalogs = await Promise.all(others.map(({ id }) => loadMessages(id, 'glossary')));
  return {
    lead: t('glossary.lead'),
    terms: Object.entries(terms).map(([id, place]) => {
      const [lesson, heading] = place.split('#');
      return {
        id,
        name: t(`${id}.name`),
        meaning: t(id),
        elsewhere: others.map((locale, index) => ({ locale, name: catalogs[index][`${id}.name`] })),
        lesson,
        heading,
        taught: t('glossary.taught', { title: lessonIn(params.locale, lesson).title }),
      };
    }),
  };
};
