// What a reader sees in place of the browser's error page. It loads no other file.
import { type Locale, localeById, locales } from '$lib/i18n/locales';
import type { Messages } from '$lib/i18n/translate';
import { stored } from './caches';
import { localeOf, ROOT } from './paths';

const catalogs = import.meta.glob<Messages>('../lib/site/messages/*/not-stored.json', {
  import: 'default',
  eager: true,
});
const wordsIn = ({ id }: Locale): Messages =>
  catalogs[`../lib/site/messages/${id}/not-stored.json`];

const escaped = (text: string): string =>
  text.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);

/** To the same page in this locale, or else to its home page, if either is stored. */
async function linkIn(locale: Locale, page: string, hash: string): Promise<string> {
  const home = `${ROOT}${locale.id}/`;
  const same = home + page.slice(page.indexOf('/') + 1);
  const link = (url: string, text: string): string =>
    `<li><a href="${escaped(url)}" lang="${locale.tag}">${text}</a></li>`;
  if (await stored(same)) return link(same + hash, wordsIn(locale).same);
  return (await stored(home)) ? link(home, wordsIn(locale).home) : '';
}

export async function notStoredPage(page: string, hash: string): Promise<Response> {
  const locale = localeById(localeOf(page));
  const { title, advice } = wordsIn(locale);
  const links = await Promise.all(locales.map((each) => linkIn(each, page, hash)));
  const html = `<!doctype html>
<html lang="${locale.tag}">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>
:root { color-scheme: light dark; font: 1rem/1.8 system-ui, sans-serif }
main { max-width: 36rem; margin: 3rem auto; padding-inline: 1rem }
h1 { font-size: 1.4rem; line-height: 1.4 }
</style>
<main><h1>${title}</h1><p>${advice}</p><ul>${links.join('')}</ul></main>
</html>`;
  return new Response(html, { status: 503, headers: { 'content-type': 'text/html' } });
}
