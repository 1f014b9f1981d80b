import { statSync } from 'node:fs';
import { menuIn } from '$lib/playground/problems.server';
import { PYTHON_FILES } from '$lib/playground/sandbox/files';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }) => ({
  parts: await menuIn(params.locale),
  // A server that compresses does not say how large a file will be, and the progress bar must know.
  sizes: Object.fromEntries(
    PYTHON_FILES.map((name) => [name, statSync(`node_modules/pyodide/${name}`).size]),
  ),
});
