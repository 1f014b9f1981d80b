import { statSync } from 'node:fs';
import { lessonsIn } from '$lib/lesson/catalog.server';
import { PYTHON_FILES } from '$lib/playground/sandbox/files';
import type { PageServerLoad } from './$types';

const judges = import.meta.glob('/src/lib/problems/*/judge.ts');

export const load: PageServerLoad = ({ params }) => ({
  lessons: lessonsIn(params.locale)
    .filter(({ id }) => `/src/lib/problems/${id}/judge.ts` in judges)
    .map(({ id, title }) => ({ id, title })),
  // A server that compresses does not say how large a file will be, and the progress bar must know.
  sizes: Object.fromEntries(
    PYTHON_FILES.map((name) => [name, statSync(`node_modules/pyodide/${name}`).size]),
  ),
});
