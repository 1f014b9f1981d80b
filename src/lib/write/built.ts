// Puts what the builder has built into the editor's text.

/**
 * The built lines take the place of those that the page put there itself, which are `given`.
 * Whatever the reader typed stays under them as comments, after the comment `heading`.
 */
export function withBuilt(text: string, built: string, given: string[], heading: string): string {
  const known = new Set([built, ...given, `# ${heading}`, ''].flatMap((each) => each.split('\n')));
  const typed = text
    .split('\n')
    .filter((line) => !known.has(line))
    .map((line) => (line.startsWith('#') ? line : `# ${line}`));
  return typed.length > 0 ? [built, '', `# ${heading}`, ...typed].join('\n').trimStart() : built;
}
