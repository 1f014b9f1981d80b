// Which problems some code may have been written for, going by the functions that it defines.
import type { EntryPoint } from './protocol';

/** A function of the file or of a class, and not a helper inside one. */
const OUTER_FUNCTION =
  /^(?:def |[ \t]*def (?=\w+\s*\(\s*self\b)|(?:function|var|let|const) )(\w+)/gm;
/** What follows a function's name, in any of the languages. */
const PARAMETERS = /^(?:\s*=\s*(?:function\b[\w\s]*)?)?\s*\(([^()]*)\)/;
const COMMENT = /\/\*[^]*?\*\/|(#|\/\/).*/g;
/** A type or a default value may have commas of its own. */
const BRACKETED = /[[<{][^:=]*[\]>}]/g;

const simple = (name: string): string => name.replaceAll('_', '').toLowerCase();

/** `rest` is the code after the function's name. Parameters that cannot be counted may take anything. */
function takes(rest: string, arity: number): boolean {
  const list = PARAMETERS.exec(rest.replace(COMMENT, ''))?.[1];
  if (list === undefined || /\*|\.\.\./.test(list)) return true;
  const parameters = list
    .replace(BRACKETED, '')
    .split(',')
    .filter((each) => !/^\s*(self)?\s*$/.test(each));
  const required = parameters.filter((each) => !/[=?]/.test(each));
  return required.length <= arity && arity <= parameters.length;
}

/** Those that take a tree if the code speaks of one, or the others if it speaks of `nums`. */
function ofItsKind<P extends EntryPoint>(code: string, problems: P[]): P[] {
  const hasTree = /\b(root|TreeNode)\b|\.left\b/.test(code);
  if (!hasTree && !/\bnums\b/.test(code)) return problems;
  const fitting = problems.filter(({ trees = [] }) => hasTree === trees.length > 0);
  return fitting.length > 0 ? fitting : problems;
}

/** Every other problem whose function the code defines. There is none if the code may be for `own`. */
export function meantFor<P extends EntryPoint>(
  code: string,
  own: P | undefined,
  problems: P[],
): P[] {
  const functions = [...code.matchAll(OUTER_FUNCTION)].map((match) => ({
    name: simple(match[1]),
    rest: code.slice(match.index + match[0].length),
  }));
  const namedAs = ({ entry }: P): typeof functions =>
    functions.filter(({ name }) => name === simple(entry));
  const callable = problems.filter((each) =>
    namedAs(each).some(({ rest }) => takes(rest, each.arity)),
  );
  if (!own || namedAs(own).length === 0) return ofItsKind(code, callable);

  // The code has this problem's function, so its other functions are helpers.
  const namesakes = callable.filter(({ entry }) => entry === own.entry);
  const meant = ofItsKind(code, namesakes);
  return meant.includes(own) ? [] : meant;
}
