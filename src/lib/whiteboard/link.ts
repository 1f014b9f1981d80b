// The whiteboard's fragment: a lesson's keys, with the text and perhaps a problem.
import type { InputRules } from '../input/read-input';
import type { Refusal } from '../input/refusal';
import { fragmentOf, type Link, readFragment, writeFragment } from '../links/fragment';
import { METHODS } from './views/figure';

const NO_FIELDS: InputRules = { fields: {}, defaults: {} };
const FIGURES = {
  figures: Object.fromEntries(METHODS.map((method) => [method, true])),
  defaultMethod: 'table',
};

export interface Subject {
  text: string | undefined;
  problem: string | undefined;
}

/**
 * A form writes a space as `+`, but then it also encodes `=` and never writes `%20`. In any other
 * link, `+` is a plus sign that was left as it is.
 */
export function subjectOf(hash: string): Subject {
  const raw = /[#&]text=([^&]*)/.exec(hash)?.[1];
  const encoded = raw && /=|%20/.test(raw) ? raw.replaceAll('+', '%2B') : raw;
  const text =
    encoded === undefined ? undefined : (new URLSearchParams(`text=${encoded}`).get('text') ?? '');
  const problem = new URLSearchParams(hash.slice(1)).get('problem') ?? undefined;
  return { text: text?.replace(/\r\n?/g, '\n'), problem };
}

export function linkOf(
  hash: string,
  rules: InputRules = NO_FIELDS,
): { link: Link; refusal?: Refusal } {
  return readFragment(hash, { ...rules, ...FIGURES });
}

/** The text comes last, so that the other keys are easy to see and to edit. */
export function boardFragment(
  { text, problem }: Subject,
  link: Partial<Link> & Pick<Link, 'input'>,
  rules: InputRules = NO_FIELDS,
): string {
  const parts = [
    fragmentOf({ problem }),
    writeFragment(link, { ...rules, ...FIGURES }),
    fragmentOf({ text }),
  ];
  return `#${parts
    .map((part) => part.slice(1))
    .filter(Boolean)
    .join('&')
    .replaceAll('+', '%20')}`;
}
