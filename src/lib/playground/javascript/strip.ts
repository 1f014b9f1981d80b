// Turns a paste of JavaScript or TypeScript into a plain script. Every line keeps its number.
import { type Transform, transform } from 'sucrase';
import type { Fault } from '../protocol';

const FENCE = /^\s*(```|~~~)/;
const NUMBERED = /^\s*\d+[.:|]?(\s|$|(?=function|var|let|const|\/\*))/;

export function withoutTypes(code: string): string {
  // Code with `export` becomes strict, but a solution without it may leave variables undeclared.
  const modules: Transform[] = /^\s*(export|import)\b/m.test(code) ? ['imports'] : [];
  return transform(code, { transforms: ['typescript', ...modules], disableESTransforms: true })
    .code;
}

export function scriptOf(code: string): { source: string } | { fault: Fault } {
  const lines = insideFences(code.replaceAll('\u200b', '').split(/\r\n?|\n/));
  try {
    return { source: withoutTypes(lines.join('\n')) };
  } catch (error) {
    const numbered = lines.filter((line) => NUMBERED.test(line)).length;
    if (numbered >= Math.max(2, lines.filter((line) => line.trim()).length / 2))
      return { fault: { cause: 'lineNumbers', line: null, detail: '' } };
    const { message, loc } = error as Error & { loc?: { line: number } };
    return {
      fault: { cause: 'syntax', line: loc?.line ?? null, detail: `SyntaxError: ${message}` },
    };
  }
}

/** Blanks Markdown fences, and any prose round them. */
function insideFences(lines: string[]): string[] {
  const count = lines.filter((line) => FENCE.test(line)).length;
  const hasPairs = count > 0 && count % 2 === 0;
  let isInside = false;
  return lines.map((line) => {
    if (FENCE.test(line)) isInside = !isInside;
    return FENCE.test(line) || (hasPairs && !isInside) ? '' : line;
  });
}
