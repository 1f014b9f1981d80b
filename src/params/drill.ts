import type { ParamMatcher } from '@sveltejs/kit';
import { drillIds } from '$lib/drill/catalog.server';

export const match: ParamMatcher = (id) => drillIds.includes(id);
