import { readFileSync } from 'node:fs';
import { error } from '@sveltejs/kit';
import { PYTHON_FILES, PYTHON_VERSION } from '$lib/playground/sandbox/files';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () =>
  PYTHON_FILES.map((file) => ({ version: PYTHON_VERSION, file }));

export const GET: RequestHandler = ({ params: { file } }) => {
  if (!PYTHON_FILES.includes(file)) error(404);
  return new Response(readFileSync(`node_modules/pyodide/${file}`));
};
