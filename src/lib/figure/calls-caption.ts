import { grouped } from '../i18n/numbers';
import type { Text } from '../i18n/translate';
import type { Scene } from './spec';

/** Calls made so far, beside the number of different states among them. */
export function callsCaption({ moment, t }: Scene<unknown>): Text {
  const { calls } = moment;
  return t.rich('calls.caption', {
    calls: grouped(calls.madeBy(moment.step)),
    distinct: grouped(calls.distinctBy(moment.step)),
  });
}
