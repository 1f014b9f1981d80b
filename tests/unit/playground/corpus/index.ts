// Programs as learners write them for LeetCode. In a problem's file, each begins at a line
// `# right: name` or `# wrong: name`. One that is only a line `# old => new` is the last whole
// program above it, with that change.
import { basename } from 'node:path';
import { edit } from '../mistakes';

function programsIn(text) {
  const programs = { right: {}, wrong: {} };
  let whole = '';
  for (const part of text.split(/^(?=# (?:right|wrong): )/m)) {
    const [, kind, name, body] = part.trim().match(/^# (\w+): (.+)\n([^]+)/);
    const change = body.match(/^# (.+) => (.+)$/);
    if (!change) whole = body;
    programs[kind][name] = change ? edit(whole, change[1], change[2]) : whole;
  }
  return programs;
}

/** By problem, the `right` and the `wrong` sources by name. */
const corpusOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [basename(path, '.py'), programsIn(text)]),
  );

export const corpus = corpusOf(
  import.meta.glob('./*.py', { eager: true, query: '?raw', import: 'default' }),
);
export const drillCorpus = corpusOf(
  import.meta.glob('./drills/*.py', { eager: true, query: '?raw', import: 'default' }),
);
