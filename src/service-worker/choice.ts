// Which locales the reader wants stored. A worker has no localStorage, so this is in a cache.
import { locales } from '$lib/i18n/locales';
import { CHOICE, storedIn } from './caches';
import { ROOT } from './paths';

const keyOf = (locale: string): string => `${ROOT}_app/wanted/${locale}`;

/** Undefined for a locale that the reader has neither read nor chosen. */
async function choiceOf(locale: string): Promise<boolean | undefined> {
  return (await storedIn(CHOICE, keyOf(locale)))?.json();
}

export async function choose(locale: string, isWanted: boolean): Promise<void> {
  await (await caches.open(CHOICE)).put(keyOf(locale), new Response(String(isWanted)));
}

/** Reading in a locale asks for it, unless the reader has removed it before. */
export async function noteReading(locale: string): Promise<void> {
  if ((await choiceOf(locale)) === undefined) await choose(locale, true);
}

export async function wantedLocales(): Promise<string[]> {
  const choices = await Promise.all(locales.map(({ id }) => choiceOf(id)));
  return locales.filter((_, index) => choices[index]).map(({ id }) => id);
}
