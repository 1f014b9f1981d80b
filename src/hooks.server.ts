import type { Handle } from '@sveltejs/kit';
import { localeById } from '$lib/i18n/locales';

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) => html.replace('%lang%', localeById(event.params.locale).tag),
  });
