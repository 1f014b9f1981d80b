import type { Messages } from '$lib/i18n/translate';
import type { PageServerLoad } from './$types';

// The words come in the page's HTML. As an area of the site's messages, they would add to every page.
const catalogs = import.meta.glob<Messages>('/src/lib/site/messages/*/offline.json', {
  import: 'default',
  eager: true,
});

export const load: PageServerLoad = ({ params }) => ({
  messages: catalogs[`/src/lib/site/messages/${params.locale}/offline.json`],
});
