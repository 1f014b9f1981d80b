import { type Language, languages } from './listing';

const KEY = 'cell-by-cell:code-language';

/** The programming language that every listing shows. It is remembered where storage allows. */
class LanguageChoice {
  current: Language = $state('py');

  recall(): void {
    try {
      const stored = localStorage.getItem(KEY) ?? '';
      if (Object.hasOwn(languages, stored)) this.current = stored as Language;
    } catch {
      // Storage is blocked, so the choice lasts as long as the page.
    }
  }

  choose(language: Language): void {
    this.current = language;
    try {
      localStorage.setItem(KEY, language);
    } catch {
      // As above.
    }
  }
}

export const languageChoice = new LanguageChoice();
