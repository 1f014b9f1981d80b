import { problemsIn } from '$lib/whiteboard/problems.server';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }) => ({
  problems: await problemsIn(params.locale),
});
