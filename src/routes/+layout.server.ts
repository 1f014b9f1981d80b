import { siteUrl } from '$lib/site/site-url.server';
import type { LayoutServerLoad } from './$types';

export const load: LayoutServerLoad = () => ({ siteUrl });
