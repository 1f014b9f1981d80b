import { loadWorkbookMessages } from '$lib/workbook/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params }) => ({
  ...data,
  messages: await loadWorkbookMessages(params.locale),
});
