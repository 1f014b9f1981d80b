import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../i18n/catalog';
import type { Translate } from '../i18n/translate';
import type { Lesson } from '../lesson/lesson.svelte';
import { mainSolver } from '../lesson/problem';
import { Builder } from './builder.svelte';
import type { Derivation } from './derivation';
import { Trial } from './trial';

/** Fetches a lesson's parts, and adds their messages to `t`. */
export async function loadBuilder(lesson: Lesson, locale: string, t: Translate): Promise<Builder> {
  const [{ derivation }, messages] = await Promise.all([
    filesOf(lesson.id).then((files) => files['./derive.ts']<{ derivation: Derivation }>()),
    loadMessages(locale, 'derive', lesson.id),
  ]);
  t.add(messages);
  return new Builder(lesson, new Trial(derivation, mainSolver(lesson.problem)));
}
