// Dates, times and help, in the reader's language.
import type { Locale } from '../i18n/locales';
import type { Translate } from '../i18n/translate';

const HAN_BESIDE_DIGIT = /(?<=\d)(?=\p{sc=Han})|(?<=\p{sc=Han})(?=\d)/gu;

/** The site's English puts the day first, and its Chinese has a space round digits. */
export function dateIn({ tag }: Locale, time: number, timeStyle?: 'short'): string {
  return new Date(time)
    .toLocaleString(tag === 'en' ? 'en-GB' : tag, { dateStyle: 'medium', timeStyle })
    .replace(HAN_BESIDE_DIGIT, '\u00a0');
}

/** Such as 12:05. */
export function clockFace(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** All kinds of help but hints. The last three are the playground's. */
const OTHER_HELP = ['parts', 'meaning', 'solution', 'repair', 'link', 'earlier'];

export function helpInWords(help: string[], t: Translate): string {
  const count = help.filter((each) => each.startsWith('hint-')).length;
  const kinds = [
    ...(count > 0 ? [t('help.hints', { count })] : []),
    ...OTHER_HELP.filter((kind) => help.includes(kind)).map((kind) => t(`help.${kind}`)),
  ];
  if (kinds.length === 0) return t(help.length === 0 ? 'help.none' : 'help.some');
  return t('help.used', { kinds: kinds.join(t('help.between')) });
}
