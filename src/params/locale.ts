import type { ParamMatcher } from '@sveltejs/kit';
import { locales } from '$lib/i18n/locales';

export const match: ParamMatcher = (id) => locales.some((locale) => locale.id === id);
