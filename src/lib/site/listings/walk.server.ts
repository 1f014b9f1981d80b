import { inEachLanguage, type Translations } from '../../listings/listing';
import { parseListing } from '../../listings/parse';

const files = import.meta.glob<string>('/content/*/listings/walk.*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A lesson's walk back, as it is written in `listings/walk.py` and its three translations. */
export function walkListings(lesson: string): Promise<Translations> {
  return inEachLanguage((language) => {
    const path = `/content/${lesson}/listings/walk.${language}`;
    if (!files[path]) throw new Error(`${path} must exist, because the lesson has a walk back`);
    return parseListing(files[path], language);
  });
}
