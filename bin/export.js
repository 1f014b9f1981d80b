import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';

/** Lists the files of an export, so that the next one removes those and no others. */
const MANIFEST = '.cell-by-cell-export';

/**
 * Copies the site into a folder that is new, empty or an earlier export.
 * @param {string} site
 * @param {string} folder
 * @returns {string} the folder's full path
 */
export function exportSite(site, folder) {
  const target = resolve(folder);
  const manifest = join(target, MANIFEST);
  if (existsSync(target) && !statSync(target).isDirectory())
    throw new Error(`${target} is not a folder.`);
  mkdirSync(target, { recursive: true });
  if (readdirSync(target).length > 0 && !existsSync(manifest)) {
    throw new Error(`${target} is not empty and is not an earlier export. Nothing was changed.`);
  }

  const earlier = existsSync(manifest) ? readFileSync(manifest, 'utf8').split('\n') : [];
  const [present, wanted] = [filesIn(target), filesIn(site)];
  const clash = wanted.find((file) => present.includes(file) && !earlier.includes(file));
  if (clash) throw new Error(`${join(target, clash)} is not from an export. Nothing was changed.`);

  // Both lists are on record until the end, so an export that is cut short can be run again.
  writeFileSync(manifest, [...earlier, ...wanted].join('\n'));
  cpSync(site, target, { recursive: true });
  for (const file of present) {
    if (earlier.includes(file) && !wanted.includes(file)) rmSync(join(target, file));
  }
  writeFileSync(manifest, wanted.join('\n'));
  return target;
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => !entry.isDirectory());
  return files.map((file) =>
    relative(folder, join(file.parentPath, file.name)).replaceAll(sep, '/'),
  );
}
