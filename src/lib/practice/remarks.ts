import { exact } from '../i18n/numbers';
import type { Text, Translate } from '../i18n/translate';
import { quote } from '../input/refusal';
import type { Value } from '../values/value';
import type { Slipped } from './slips';

export interface Remarks {
  /** `right`, the ids of the slips that fit, or `wrong`. */
  verdict: string;
  paragraphs: Text[];
}

/** What to say of a wrong guess, made after `subject`, such as "dp[3] =". If no slip fits, none is invented. */
export function onWrongGuess(
  subject: string,
  guess: Value,
  slips: Slipped[],
  t: Translate,
): Remarks {
  const opening = ['none', 'one'][slips.length] ?? 'several';
  return {
    verdict: slips.map(({ id }) => id).join(' ') || 'wrong',
    paragraphs: [
      t.rich(`guess.${opening}`, { subject, guess: quote(exact(guess)), count: slips.length }),
      ...slips.map(({ text }) => text),
    ],
  };
}
