// The function that a problem asks for, as its listings name it, and whether code has begun on it.
import type { CodeLanguage } from './language';

const METHOD = /^ {4}def (\w+)\(\s*self\b[^]*?:$/m;
/** A function of the file or of a class, and not a helper inside one. */
const OUTER_FUNCTION = /^def (\w+)|^\s*def (\w+)\s*\(\s*self\b|^(?:function|var|let|const) (\w+)/gm;

function headerOf(python: string): RegExpExecArray {
  const header = METHOD.exec(python.replace(/ *#.*/g, ''));
  if (!header) throw new Error('A Python listing must begin its class with the solution');
  return header;
}

export const entryOf = (python: string): string => headerOf(python)[1];

/** The function with nothing in it, in each language. */
export function startersOf(python: string, typescript: string): Record<CodeLanguage, string> {
  const start = typescript.indexOf(`function ${entryOf(python)}(`);
  const typed = typescript.slice(start, typescript.indexOf('{', start));
  return {
    python: `class Solution:\n${headerOf(python)[0]}\n        pass\n`,
    javascript: `${typed.replace(/: [\w[\]]+/g, '')}{\n    \n}\n`,
    typescript: `${typed}{\n    \n}\n`,
  };
}

export function isUntouched(code: string, starters: string[]): boolean {
  const bare = (text: string): string => text.replace(/\bpass\s*$|\s/g, '');
  return [...starters.map(bare), ''].includes(bare(code));
}

/** Another problem whose function the code defines, unless it also defines `own`. */
export function meantFor<P extends { entry: string }>(
  code: string,
  own: string | undefined,
  problems: P[],
): P | undefined {
  const simple = (name: string): string => name.replaceAll('_', '').toLowerCase();
  const names = [...code.matchAll(OUTER_FUNCTION)].map((match) => simple(match.slice(1).join('')));
  if (own && names.includes(simple(own))) return undefined;
  return problems.find(({ entry }) => names.includes(simple(entry)));
}
