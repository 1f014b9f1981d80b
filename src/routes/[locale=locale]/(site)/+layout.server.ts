import { lessonsIn } from '$lib/lesson/catalog.server';
import type { LayoutServerLoad } from './$types';

export const load: LayoutServerLoad = ({ params }) => ({
  pages: lessonsIn(params.locale).map(({ id, title }) => ({ id, title })),
});
