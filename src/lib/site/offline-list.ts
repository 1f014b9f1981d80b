// Writes the list of files for offline use. The service worker fetches it, and so holds no list.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { locales } from '../i18n/locales.ts';
import type { FileList, Sizes } from './offline-types.ts';
import { type Script, SCRIPT_LIST } from './script-list.ts';

const OUTPUT = '.svelte-kit/output';
const FOLDERS = ['client', 'prerendered/pages', 'prerendered/dependencies'];
const NEEDED = /^_app\/immutable\/|(^|\/)index\.html$|\.(svg|json)$/;
/** Links load whole pages, which hold their own data. The playground stores Python itself. */
const NOT_NEEDED = /__data\.json$|^_app\/version\.json$|^(python|\.vite)\//;

const IDS = locales.map(({ id }) => id);

/** A file belongs to a locale if it, or a folder that holds it, is named after that locale. */
function localeOf(path: string): string | undefined {
  return path
    .split('/')
    .map((name) => name.split('.')[0])
    .find((name) => IDS.includes(name));
}

/** Every script but those that hold only other locales' words, and all that these import. */
function scriptsFor(locale: string, scripts: Record<string, Script>): Set<string> {
  const needed = new Set<string>();
  for (const [file, { modules }] of Object.entries(scripts)) {
    const owners = modules.flatMap((id) => localeOf(id) ?? []);
    if (owners.length === 0 || owners.includes(locale)) needed.add(file);
  }
  // A loop over a Set also visits what is added meanwhile.
  for (const file of needed) for (const other of scripts[file].imports) needed.add(other);
  return needed;
}

/** Sorts the built files into those that all locales need, and each locale's own. */
function sortByLocale(built: Sizes, scripts: Record<string, Script>): Omit<FileList, 'version'> {
  const scriptsOf = new Map(IDS.map((id) => [id, scriptsFor(id, scripts)]));
  const needs = (id: string, file: string): boolean =>
    file in scripts ? scriptsOf.get(id)!.has(file) : (localeOf(file) ?? id) === id;

  const shared: Sizes = {};
  const own = Object.fromEntries(IDS.map((id): [string, Sizes] => [id, {}]));
  for (const [file, bytes] of Object.entries(built)) {
    if (!NEEDED.test(file) || NOT_NEEDED.test(file)) continue;
    const path = file.replace(/index\.html$/, '');
    const users = IDS.filter((id) => needs(id, file));
    if (users.length === IDS.length) shared[path] = bytes;
    else for (const id of users) own[id][path] = bytes;
  }
  return { shared, locales: own };
}

function builtFiles(): Sizes {
  const sizes: Sizes = {};
  for (const folder of FOLDERS.map((name) => join(OUTPUT, name))) {
    for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      const stats = statSync(join(folder, file));
      if (stats.isFile()) sizes[normalizePath(file)] = stats.size;
    }
  }
  return sizes;
}

function builtScripts(): Record<string, Script> {
  const scripts: Record<string, Script> = JSON.parse(readFileSync(SCRIPT_LIST, 'utf8'));
  // The project itself may be in a folder that is named like a locale.
  for (const script of Object.values(scripts))
    script.modules = script.modules.map((id) => normalizePath(relative('.', id.replace('\0', ''))));
  return scripts;
}

export function offlineList(): Plugin {
  return {
    name: 'offline-list',
    applyToEnvironment: ({ config }) => Boolean(config.build.ssr),
    // By now SvelteKit has made the scripts and pages, and has not yet copied them to build/.
    writeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        const { version } = JSON.parse(readFileSync(`${OUTPUT}/client/_app/version.json`, 'utf8'));
        const list: FileList = { version, ...sortByLocale(builtFiles(), builtScripts()) };
        writeFileSync(`${OUTPUT}/client/_app/offline.json`, JSON.stringify(list));
      },
    },
  };
}
