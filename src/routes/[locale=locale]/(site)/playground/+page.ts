import { loadMessages } from '$lib/i18n/catalog';
import type { PageLoad } from './$types';

const AREAS = ['figure', 'input', 'share', 'playground'];

export const load: PageLoad = async ({ data, params }) => ({
  ...data,
  catalogs: await Promise.all(AREAS.map((area) => loadMessages(params.locale, area))),
});
