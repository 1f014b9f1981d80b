import { firstMessages } from '$lib/whiteboard/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params }) => ({
  catalogs: await firstMessages(params.locale),
});
