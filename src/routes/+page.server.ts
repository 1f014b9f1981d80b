import { loadMessages } from '$lib/i18n/catalog';
import { locales } from '$lib/i18n/locales';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async () => ({
  editions: await Promise.all(
    locales.map(async (locale) => {
      const messages = await loadMessages(locale.id, 'site');
      return { ...locale, title: messages['site.name'], tagline: messages['site.tagline'] };
    }),
  ),
});
