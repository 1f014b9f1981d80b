import { filesOf } from 'virtual:lesson-files';
import type { Language, Listings } from './listing';

export async function loadListings(lesson: string, language: Language): Promise<Listings> {
  const files = await filesOf(lesson);
  return (await files[`./listings/${language}`]<{ default: Listings }>()).default;
}
