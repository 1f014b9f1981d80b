import { error } from '@sveltejs/kit';
import { locales } from '$lib/i18n/locales';
import { escapeHtml } from '$lib/share/snippets';
import { pagesIn } from '$lib/site/pages.server';
import { siteUrl } from '$lib/site/site-url.server';
import type { RequestHandler } from './$types';

export const prerender = true;

export const GET: RequestHandler = async () => {
  // A sitemap needs whole addresses. svelte.config.js lets the build go on without one.
  if (!siteUrl) error(404);
  const paths = ['', ...(await pagesIn(locales[0].id)).map(({ id }) => `${id}/`)];
  const urls = locales.flatMap(({ id }) =>
    paths.map((path) => `<url><loc>${escapeHtml(`${siteUrl}${id}/${path}`)}</loc></url>`),
  );
  return new Response(
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('\n')}\n</urlset>\n`,
    { headers: { 'content-type': 'application/xml' } },
  );
};
