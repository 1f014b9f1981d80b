import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync('src/lib', { recursive: true })
  .map((file) => join('src/lib', file))
  .filter((file) => /\.(ts|svelte)$/.test(file));

/** Imports of types count too. One that is fetched later does not. */
function importsOf(file) {
  return [...readFileSync(file, 'utf8').matchAll(/ from '(\$lib|\.\.?)(\/[^'?]+)'/g)]
    .map(([, root, rest]) =>
      root === '$lib' ? `src/lib${rest}` : join(dirname(file), root + rest),
    )
    .map((path) => (existsSync(`${path}.ts`) ? `${path}.ts` : path));
}

// ESLint holds the order of the folders. This holds the files within one.
test('no file imports itself by way of others', () => {
  const cycles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      for (const next of importsOf(file)) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});
