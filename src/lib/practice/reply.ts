import { exact } from '../i18n/numbers';
import type { Translate } from '../i18n/translate';
import { quote } from '../input/refusal';
import type { Reply } from './Feedback.svelte';
import type { Outcome } from './quiz';

/** What to say of a wrong guess, made after `subject`, such as "dp[3] =". If no slip fits, none is invented. */
export function wrongReply(subject: string, guess: bigint, slips: Outcome[], t: Translate): Reply {
  const opening = ['none', 'one'][slips.length] ?? 'several';
  return {
    verdict: slips.map(({ id }) => id).join(' ') || 'wrong',
    paragraphs: [
      t.rich(`guess.${opening}`, { subject, guess: quote(exact(guess)), count: slips.length }),
      ...slips.map(({ text }) => text),
    ],
  };
}
