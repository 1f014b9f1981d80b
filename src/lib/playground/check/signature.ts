// What a problem's Python listing says of its function.

export interface Signature {
  entry: string;
  /** The class and the function, with nothing in it. */
  starter: string;
}

const METHOD = /^ {4}def (\w+)\(\s*self\b[^]*?:$/m;
/** A function of the file or of a class, and not a helper inside one. */
const OUTER_FUNCTION = /^def (\w+)|^\s*def (\w+)\s*\(\s*self\b/gm;

export function signatureOf(listing: string): Signature {
  const [header, entry] = METHOD.exec(listing.replace(/ *#.*/g, '')) ?? [];
  if (!header) throw new Error('A Python listing must begin its class with the solution');
  return { entry, starter: `class Solution:\n${header}\n        pass\n` };
}

export function isUntouched(code: string, starter: string): boolean {
  const bare = (text: string): string => text.replace(/\bpass\s*$|\s/g, '');
  return [bare(starter), ''].includes(bare(code));
}

/** Another problem whose function the code defines, unless it also defines `own`. */
export function meantFor<P extends { entry: string }>(
  code: string,
  own: string | undefined,
  problems: P[],
): P | undefined {
  const simple = (name: string): string => name.replaceAll('_', '').toLowerCase();
  const names = [...code.matchAll(OUTER_FUNCTION)].map(([, bare, method]) =>
    simple(bare ?? method),
  );
  if (own && names.includes(simple(own))) return undefined;
  return problems.find(({ entry }) => names.includes(simple(entry)));
}
