import { error } from '@sveltejs/kit';
import { drillIds, drillIn } from '$lib/drill/catalog.server';
import { locales } from '$lib/i18n/locales';
import type { EntryGenerator, PageServerLoad } from './$types';

// Only the Share dialog links here, so the build would not find these by itself.
export const entries: EntryGenerator = () =>
  locales.flatMap(({ id }) => drillIds.map((drill) => ({ locale: id, drill })));

export const load: PageServerLoad = ({ params }) => {
  const { id, title } = drillIn(params.locale, params.drill) ?? error(404);
  return { id, title };
};
