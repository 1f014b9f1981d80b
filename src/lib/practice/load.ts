import { loadMessages } from '../i18n/catalog';
import type { Translate } from '../i18n/translate';
import type { Lesson } from '../lesson/lesson.svelte';
import type { Slips } from './slips';

/** A lesson's slips and their words, which a page fetches only when they are asked for. */
export async function loadSlips(
  { id, problem }: Lesson,
  locale: string,
  t: Translate,
): Promise<Slips> {
  const [{ Slips }, { practice }, ...catalogs] = await Promise.all([
    import('./slips'),
    problem.practice(),
    loadMessages(locale, 'activities', id),
    loadMessages(locale, 'input'),
  ]);
  catalogs.forEach(t.add);
  return new Slips(problem, practice);
}
