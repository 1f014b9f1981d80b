import { locales } from '$lib/i18n/locales';
import { problemsIn } from '$lib/whiteboard/problems.server';
import type { EntryGenerator, PageServerLoad } from './$types';

// Only the Share dialog links here, so the build would not find these by itself.
export const entries: EntryGenerator = () => locales.map(({ id }) => ({ locale: id }));

export const load: PageServerLoad = async ({ params }) => ({
  problems: await problemsIn(params.locale),
});
