import { statSync } from 'node:fs';
import { lessonsIn } from '$lib/lesson/catalog.server';
import { listingsOf } from '$lib/listings/load.server';
import { judges } from '$lib/playground/problems';
import { PYTHON_FILES } from '$lib/playground/sandbox/files';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }) => ({
  lessons: await Promise.all(
    lessonsIn(params.locale)
      .filter(({ id }) => id in judges)
      .map(async ({ id, title }) => ({ id, title, listings: await listingsOf(id) })),
  ),
  // A server that compresses does not say how large a file will be, and the progress bar must know.
  sizes: Object.fromEntries(
    PYTHON_FILES.map((name) => [name, statSync(`node_modules/pyodide/${name}`).size]),
  ),
});
