import type { Messages } from './translate';

const files = import.meta.glob<Messages>(
  ['/src/lib/i18n/messages/*/*.json', '/content/*/messages/*/*.json'],
  {
    import: 'default',
  },
);

/** The messages of one area of the site, with those that a lesson adds to it. */
export async function loadMessages(
  locale: string,
  area: string,
  lesson?: string,
): Promise<Messages> {
  const file = `messages/${locale}/${area}.json`;
  const [site, own] = await Promise.all([
    files[`/src/lib/i18n/${file}`](),
    files[`/content/${lesson}/${file}`]?.(),
  ]);
  return { ...site, ...own };
}
