import { json } from '@sveltejs/kit';
import { locales } from '$lib/i18n/locales';
import { problemsIn } from '$lib/whiteboard/problems.server';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () => locales.map(({ id }) => ({ locale: id }));

export const GET: RequestHandler = async ({ params }) => json(await problemsIn(params.locale));
