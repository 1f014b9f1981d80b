import { pathTo } from '../links/paths';
import type { Translations } from './listing';

/** The build writes these files: see src/routes/listings/. */
export async function fetchListings<T = Translations>(
  lesson: string,
  activity: string,
): Promise<T> {
  return (await fetch(`${pathTo('listings', lesson)}${activity}.json`)).json();
}
