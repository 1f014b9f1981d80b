import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../i18n/catalog';
import type { Translate } from '../i18n/translate';
import type { Domain } from '../input/domain';
import type { Input } from '../input/read-input';
import type { Lesson } from '../lesson/lesson.svelte';
import { Builder } from './builder.svelte';
import { readParts } from './parts';
import { Tester } from './tester';

/** Fetches a lesson's parts, and adds their messages to `t`. */
export async function loadBuilder(lesson: Lesson, locale: string, t: Translate): Promise<Builder> {
  const files = await filesOf(lesson.id);
  const [{ default: parts }, { domain }, messages] = await Promise.all([
    files['./parts.dp']<{ default: string }>(),
    files['./domain.ts']<{ domain: Domain<Input> }>(),
    loadMessages(locale, 'builder', lesson.id),
  ]);
  t.add(messages);
  return new Builder(lesson, new Tester(readParts(parts), lesson.problem, domain));
}
