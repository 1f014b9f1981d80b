import { loadMessages } from '$lib/i18n/catalog';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ params }) => ({
  siteMessages: await loadMessages(params.locale, 'site'),
});
