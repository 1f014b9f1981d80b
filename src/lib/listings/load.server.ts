import type { Language, Listings } from './listing';
import { parseListing } from './parse.server';

const files = import.meta.glob<string>('/content/*/listings/*.{py,java,cpp,ts}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A lesson's listings, by method. */
export async function listingsOf(lesson: string): Promise<Record<string, Listings>> {
  const listings: Record<string, Listings> = {};
  for (const [path, file] of Object.entries(files)) {
    const [, , owner, , name] = path.split('/');
    const [method, language] = name.split('.') as [string, Language];
    if (owner === lesson) (listings[method] ??= {})[language] = await parseListing(file, language);
  }
  return listings;
}
