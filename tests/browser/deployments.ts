// Other deployments of the built site, made from a copy of it in much less time than a build.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'sucrase';

/** The same site under another version. */
export function redeploy(folder, version) {
  cpSync('build', folder, { recursive: true });
  const built = JSON.parse(readFileSync('build/_app/version.json', 'utf8')).version;
  for (const file of ['service-worker.js', '_app/version.json', '_app/offline.json']) {
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(built, version));
  }
  return folder;
}

/** The same site, to be served at the root, with the worker that stored every locale. */
export function withReleasedWorker(folder) {
  redeploy(folder, 'released');
  const paths = readdirSync(folder, { recursive: true })
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => `/${path.replace(/index\.html$/, '')}`);
  const build = paths.filter((path) => path.startsWith('/_app/immutable/'));
  const prerendered = paths.filter((path) => !path.startsWith('/_app/'));
  const values = JSON.stringify({ base: '', build, files: [], prerendered, version: 'released' });
  const source = readFileSync('tests/browser/released-worker.ts', 'utf8').replace(
    /import (\{.*\}) from '\$service-worker'/,
    (_, names) => `const ${names} = ${values}`,
  );
  const { code } = transform(source, { transforms: ['typescript'] });
  writeFileSync(join(folder, 'service-worker.js'), code);
  return folder;
}
