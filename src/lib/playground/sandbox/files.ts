import { version } from 'pyodide/package.json';

/** Pyodide's files are served from the site, under a folder that names their version. */
export const PYTHON_VERSION: string = version;
export const PYTHON_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'python_stdlib.zip',
  'pyodide-lock.json',
];

/** Our own Python package, by file name. */
export const modules: Record<string, string> = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>('../python/*.py', { query: '?raw', import: 'default', eager: true }),
  ).map(([path, source]) => [path.replace(/.*\//, ''), source]),
);
