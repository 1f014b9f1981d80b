/** By file extension. */
export const languages = { py: 'Python', java: 'Java', cpp: 'C++', ts: 'TypeScript' };

export type Language = keyof typeof languages;

/** A run of code, and either its kind of token or the role whose colour it takes. */
export type Token = [text: string, style?: string];

export interface Line {
  tokens: Token[];
  /** The places in the method that this line stands for. */
  places: string[];
}

export interface Listing {
  /** The whole solution, as it is copied. */
  source: string;
  /** The part that a figure shows. */
  lines: Line[];
}

/** A lesson's listings in one language, by method. */
export type Listings = Record<string, Listing>;

/** One program in all the languages. */
export type Translations = Record<Language, Listing>;

/** A practice problem's solutions: bottom-up, and memoized. */
export interface Programs {
  table: Translations;
  memo: Translations;
  /** False if no order of loops fits every input, so that `table` keeps a stack of waiting cells. */
  hasLoops: boolean;
}

export async function inEachLanguage(
  make: (language: Language) => Promise<Listing>,
): Promise<Translations> {
  const ids = Object.keys(languages) as Language[];
  return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await make(id)])));
}
