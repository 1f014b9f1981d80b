import { itemsIn } from '$lib/workbook/items.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ params }) => ({ items: itemsIn(params.locale) });
