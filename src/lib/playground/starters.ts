// The function that a problem asks for, as its listings name it, and whether code has begun on it.
import type { CodeLanguage } from './language';
import type { EntryPoint } from './protocol';

const METHOD = /^ {4}def (\w+)\(\s*self\b[^]*?:$/m;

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
    javascript: `${typed.replace(/: [\w[\]]+( \| null)?/g, '')}{\n    \n}\n`,
    typescript: `${typed}{\n    \n}\n`,
  };
}

export function isUntouched(code: string, starters: string[]): boolean {
  const bare = (text: string): string => text.replace(/\bpass\s*$|\s/g, '');
  return [...starters.map(bare), ''].includes(bare(code));
}

/** The function as a listing in Python has it. */
export function entryPointOf(python: string): EntryPoint {
  const [, ...parameters] = headerOf(python)[0]
    .replace(/,\s*\)/, ')')
    .split(',');
  return {
    entry: entryOf(python),
    arity: parameters.length,
    trees: parameters.flatMap((each, at) => (each.includes('TreeNode') ? at : [])),
  };
}
