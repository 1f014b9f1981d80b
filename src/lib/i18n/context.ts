import { createContext } from 'svelte';
import type { Locale } from './locales';
import type { Translate } from './translate';

/** The page's language. Each link loads a whole page, so it never changes. */
export const [getLanguage, setLanguage] = createContext<{ locale: Locale; t: Translate }>();
