// Programs as learners write them for LeetCode. In a problem's file, each begins at a line
// `# right: name` or `# wrong: name`. One that is only a line `# old => new` is the last whole
// program above it, with that change.
import { edit } from '../mistakes';

const files = import.meta.glob('./*.py', { eager: true, query: '?raw', import: 'default' });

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
export const corpus = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.slice(2, -3), programsIn(text)]),
);
