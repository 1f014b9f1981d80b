// A piece of a program, and how pieces are put together with no bracket missing.
import { either, type Type } from '../analyse/type';

/** How tightly a piece holds together, in all four languages. */
export const Grip = {
  choice: 1,
  or: 2,
  and: 3,
  not: 4,
  bits: 5,
  comparison: 6,
  sum: 7,
  product: 8,
  prefix: 9,
  atom: 10,
};

export interface Code {
  text: string;
  grip: number;
  type: Type;
}

export const atom = (text: string, type: Type): Code => ({ text, grip: Grip.atom, type });

export const gripped = ({ text, grip }: Code, least: number): string =>
  grip < least ? `(${text})` : text;

export function infix(a: Code, operator: string, b: Code, grip: number, type: Type): Code {
  // Compilers warn of `a && b || c`, and the languages disagree about `a & b == c`.
  const least = grip === Grip.bits ? Grip.prefix : grip === Grip.or ? Grip.not : grip + 1;
  const isChain = a.grip === grip && grip !== Grip.bits && grip !== Grip.comparison;
  const right = b.text.startsWith('-') && grip >= Grip.sum ? `(${b.text})` : gripped(b, least);
  return { text: `${isChain ? a.text : gripped(a, least)} ${operator} ${right}`, grip, type };
}

/** Puts operands in a template such as `$0.charAt($1)`. `$*` stands for all of them. */
export function filled(template: string, operands: Code[], type: Type): Code {
  const text = template.replace(/\$([\d*])/g, (_, which: string, at: number) => {
    if (which === '*') return operands.map((each) => each.text).join(', ');
    const isEnclosed =
      /[([{,:] ?$/.test(template.slice(0, at)) && /^[)\]},:]/.test(template.slice(at + 2));
    return gripped(operands[Number(which)], isEnclosed ? 0 : Grip.atom);
  });
  let outline = template;
  while (/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/.test(outline))
    outline = outline.replace(/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>/, '_');
  const isCast = /^(\([\w ]+\) |!|new )/.test(template);
  return {
    text,
    type,
    grip: isCast ? Grip.prefix : outline.includes(' ') ? Grip.comparison : Grip.atom,
  };
}

export const indented = (lines: string[]): string[] => lines.map((line) => line && `    ${line}`);

/** Pieces with an empty line between each two. */
export const spaced = (pieces: string[][]): string[] =>
  pieces
    .filter(({ length }) => length > 0)
    .flatMap((piece, at) => (at > 0 ? ['', ...piece] : piece));

/** The type that a compiler gives to one of two numbers. It may be narrower than the text's own. */
export function widest(type: Type, a: Code, b: Code): Type {
  return type.kind === 'number' ? either(a.type, b.type) : type;
}
