export interface Locale {
  /** As it appears in paths and file names. */
  id: string;
  /** For the `lang` attribute. */
  tag: string;
  /** What its readers call it, in full and for the site's header. */
  name: string;
  shortName: string;
}

export const locales: Locale[] = [
  { id: 'en', tag: 'en', name: 'English', shortName: 'EN' },
  { id: 'zh-hans', tag: 'zh-Hans', name: '简体中文', shortName: '简体' },
  { id: 'zh-hant', tag: 'zh-Hant', name: '繁體中文', shortName: '繁體' },
];

export function localeById(id: string | undefined): Locale {
  return locales.find((locale) => locale.id === id) ?? locales[0];
}

/** The first of the reader's languages that we have. `zh-TW` implies the Traditional script. */
export function preferredLocale(languages: readonly string[]): Locale {
  const writing = (tag: string): string => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  const matches = languages.flatMap((language) =>
    locales.filter((locale) => writing(locale.tag) === writing(language)),
  );
  return matches[0] ?? locales[0];
}
