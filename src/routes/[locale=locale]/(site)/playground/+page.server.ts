import { statSync } from 'node:fs';
import { PYTHON_FILES } from '$lib/playground/sandbox/files';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = () => ({
  // A server that compresses does not say how large a file will be, and the progress bar must know.
  sizes: Object.fromEntries(
    PYTHON_FILES.map((name) => [name, statSync(`node_modules/pyodide/${name}`).size]),
  ),
});
