// SvelteKit links a page to the scripts of its route, and to every stylesheet that those might ever
// load. It knows nothing of a lesson's own scripts, which would then come in two more round trips.
import { readFileSync } from 'node:fs';
import { type Script, SCRIPT_LIST } from './script-list';

const LINK = /\s*<link href="([./]*)(_app\/[^"]+)" rel="(modulepreload|stylesheet)">/g;

let built: Record<string, Script> | undefined;

/** The ends of the paths of the modules that a lesson's page imports before it can draw. */
function firstModules(lesson: string, locale: string): string[] {
  return [
    // SvelteKit loads its error page before it starts any other.
    'client-optimized/nodes/1.js',
    `lesson-files/${lesson}`,
    // script-groups.ts puts the figures' messages in one script with each of these.
    `i18n/messages/${locale}/site.json`,
    `/${lesson}/${locale}.md`,
  ];
}

const scriptsBuilt = (): Record<string, Script> =>
  (built ??= JSON.parse(readFileSync(SCRIPT_LIST, 'utf8')));

/** The scripts that the HTML links to, those that hold these modules, and all that they import. */
function scriptsFor(html: string, modules: string[]): string[] {
  const scripts = scriptsBuilt();
  const needed = new Set<string>();
  function add(file: string): void {
    if (needed.has(file)) return;
    needed.add(file);
    scripts[file].imports.forEach(add);
  }
  for (const [, , file, rel] of html.matchAll(LINK)) if (rel === 'modulepreload') add(file);
  for (const end of modules) {
    const file = Object.keys(scripts).find((name) =>
      scripts[name].modules.some((id) => id.endsWith(end)),
    );
    if (!file) throw new Error(`No built script holds ${end}`);
    add(file);
  }
  return [...needed];
}

const stylesOf = (files: string[]): string[] => [
  ...new Set(files.flatMap((file) => scriptsBuilt()[file].styles)),
];

const tagsFor = (root: string, files: string[], rel: string): string =>
  files.map((file) => `<link href="${root}${file}" rel="${rel}">`).join('');

/** Makes the HTML of a lesson or its embed link to just the scripts and stylesheets that it needs at first. */
export function withFirstFiles(html: string, lesson: string, locale: string): string {
  const [{ index: place, 1: root }] = html.matchAll(LINK);
  const needed = scriptsFor(html, firstModules(lesson, locale));
  const tags =
    tagsFor(root, stylesOf(needed), 'stylesheet') + tagsFor(root, needed, 'modulepreload');
  return html.slice(0, place) + tags + html.slice(place).replace(LINK, '');
}

/** SvelteKit leaves out the stylesheet of a script that the page imports both at once and later. */
export function withAllStyles(html: string): string {
  const missing = stylesOf(scriptsFor(html, [])).filter((file) => !html.includes(file));
  const last = [...html.matchAll(LINK)].findLast(([, , , rel]) => rel === 'stylesheet');
  if (!last) return html;
  const place = last.index + last[0].length;
  return html.slice(0, place) + tagsFor(last[1], missing, 'stylesheet') + html.slice(place);
}
