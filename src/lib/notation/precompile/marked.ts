// A problem's own text: the notation, with comments that name its inputs, places and roles.
import { formulaOf } from '../check/check';
import type { Case, Formula } from '../formula';

/** What `# @split: split(left, right)` says of the case that ends on its line. */
export interface Mark {
  places: string[];
  /** One for each term. `parts` gives each of the term's reads a role of its own. */
  roles: { role: string; parts: string[] | undefined }[];
}

/** The names after `# Given:`. */
export function givenIn(source: string): string[] {
  const names = /^# Given: (.+)$/m.exec(source)?.[1];
  if (!names) throw new Error('A line such as "# Given: nums" must name the inputs');
  return names.split(', ');
}

export const markedFormula = (source: string): Formula => formulaOf(source, givenIn(source));

export function markOf({ text }: Formula, { to }: Case): Mark {
  const comment = /^ *# (@.*)/.exec(text.slice(to))?.[1] ?? '';
  const [places, roles = ''] = comment.split(':');
  return {
    places: places.match(/[\w-]+/g) ?? [],
    roles: Array.from(roles.matchAll(/([\w-]+)(?:\((.*?)\))?/g), ([, role, parts]) => ({
      role,
      parts: parts?.split(', '),
    })),
  };
}

/** A case with no mark is a base case. */
export function placeOf(formula: Formula, each: Case): string {
  return markOf(formula, each).places[0] ?? 'base';
}

/** The text as a reader sees it. Its comments are for authors, and in English only. */
export function withoutComments(source: string): string {
  const lines = source.split('\n').map((line) => line.replace(/ *#.*/, ''));
  return lines.filter(Boolean).join('\n');
}
