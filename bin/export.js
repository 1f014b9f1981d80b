import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { cp } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';

/** Lists the files of an export, so that the next one removes those and no others. */
const MANIFEST = '.cell-by-cell-export';

/**
 * Copies the site into a folder that is new, empty or an earlier export.
 * @param {string} site
 * @param {string} folder
 * @returns {Promise<string>} the folder's full path
 */
export async function exportSite(site, folder) {
  const target = resolve(folder);
  try {
    makeFolder(target);
    // cp takes a link to a folder for a file, so it is given the folder itself.
    await replaceFiles(site, realpathSync(target));
  } catch (error) {
    throw inPlainWords(/** @type {NodeJS.ErrnoException} */ (error));
  }
  return target;
}

/**
 * Makes a folder and those above it, from the top down, so as to name what is in the way.
 * @param {string} path
 */
function makeFolder(path) {
  if (dirname(path) !== path) makeFolder(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })) mkdirSync(path);
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Error(`${path} is a link to ${readlinkSync(path)}, which does not exist.`);
  if (!found.isDirectory()) throw new Error(`${path} is not a folder.`);
}

/**
 * Puts the system's own words, such as "permission denied", in place of a code such as EACCES.
 * @param {NodeJS.ErrnoException} error
 * @returns {Error}
 */
function inPlainWords(error) {
  const [, cause] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return cause ? new Error(`The export stopped at ${error.path}: ${cause}.`) : error;
}

/**
 * @param {string} site
 * @param {string} target
 */
async function replaceFiles(site, target) {
  const manifest = join(target, MANIFEST);
  if (readdirSync(target).length > 0 && !existsSync(manifest)) {
    throw new Error(`${target} is not empty and is not an earlier export. Nothing was changed.`);
  }

  const earlier = existsSync(manifest) ? readFileSync(manifest, 'utf8').split('\n') : [];
  const [present, wanted] = [filesIn(target), filesIn(site)];
  const added = present.filter((file) => !earlier.includes(file));
  const clash =
    added.find((file) => existsSync(join(site, file))) ??
    wanted.find((file) => statSync(join(target, file), { throwIfNoEntry: false })?.isDirectory());
  if (clash) throw new Error(`${join(target, clash)} is not from an export. Nothing was changed.`);

  // Both lists are on record until the end, so an export that is cut short can be run again.
  writeFileSync(manifest, [...earlier, ...wanted].join('\n'));
  // Not cpSync: in newer versions of Node, its errors cannot be put in plain words.
  await cp(site, target, { recursive: true });
  for (const file of present) {
    if (earlier.includes(file) && !wanted.includes(file)) rmSync(join(target, file));
  }
  writeFileSync(manifest, wanted.join('\n'));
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
