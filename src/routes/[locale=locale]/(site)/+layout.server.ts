import { pagesIn } from '$lib/site/pages.server';
import type { LayoutServerLoad } from './$types';

export const load: LayoutServerLoad = async ({ params }) => ({
  pages: await pagesIn(params.locale),
});
