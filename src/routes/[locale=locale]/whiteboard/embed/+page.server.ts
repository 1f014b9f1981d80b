import { locales } from '$lib/i18n/locales';
import type { EntryGenerator } from './$types';

// Only the Share dialog links here, so the build would not find these by itself.
export const entries: EntryGenerator = () => locales.map(({ id }) => ({ locale: id }));
