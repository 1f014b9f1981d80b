import { loadMessages } from '$lib/i18n/catalog';
import { type Locale, locales } from '$lib/i18n/locales';
import { escapeHtml } from '$lib/share/snippets';
import { scriptHash } from '$lib/site/script-hash.server.js';
import { pagesIn } from '$lib/site/pages.server';
import { siteUrl } from '$lib/site/site-url.server';
import type { RequestHandler } from './$types';
import script from './find-site.js?raw';

export const prerender = true;

async function section({ id, tag }: Locale): Promise<string> {
  const messages = await loadMessages(id, 'home');
  const pages = [{ id: '', title: messages['missing.home'] }, ...(await pagesIn(id))];
  const links = pages.map((page) => {
    const path = page.id ? `${id}/${page.id}/` : `${id}/`;
    return `<li><a rel="external" href="${escapeHtml(siteUrl ?? '/')}${path}" data-path="${path}">${escapeHtml(page.title)}</a></li>`;
  });
  return `<section lang="${tag}"><h2>${messages['missing.title']}</h2><p>${messages['missing.advice']}</p><ul>${links.join('')}</ul></section>`;
}

/** It cannot know its own address, so it loads no other file. */
export const GET: RequestHandler = async () => {
  const sections = await Promise.all(locales.map(section));
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; connect-src 'self'; img-src data:; style-src 'unsafe-inline'; script-src '${scriptHash(script)}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>404 · Cell by Cell · 逐格</title>
<style>
:root { color-scheme: light dark; font: 1rem/1.8 system-ui, sans-serif }
main { max-width: 36rem; margin: 3rem auto; padding-inline: 1rem }
h2 { margin-bottom: 0; font-size: 1.2rem }
p, ul { margin-block: 0.25rem }
</style>
<main><h1>404</h1>${sections.join('\n')}</main>
<script type="module">${script}</script>
</html>
`;
  return new Response(html, { headers: { 'content-type': 'text/html' } });
};
