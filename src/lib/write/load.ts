import { filesOf } from 'virtual:lesson-files';
import { loadBuilder } from '../builder/load';
import { loadMessages } from '../i18n/catalog';
import { type Messages, type Translate, translator } from '../i18n/translate';
import type { Lesson } from '../lesson/lesson.svelte';
import { Board } from '../whiteboard/board.svelte';
import { firstMessages, loadProblemWords } from '../whiteboard/messages';
import { listedOf } from '../whiteboard/supplier';
import { Attempt } from './attempt.svelte';
import { type Occasion, onOwnPage } from './occasion';
import { starterOf } from './starter';

const own = import.meta.glob<Messages>('./messages/*/*.json', { import: 'default' });

/** The whiteboard has keys that a lesson has too, so it cannot add its words to the page's. */
async function loadWords(lesson: string, locale: string): Promise<Translate> {
  const catalogs = await Promise.all([
    loadMessages(locale, 'site'),
    loadMessages(locale, 'share'),
    firstMessages(locale),
    loadProblemWords(locale, lesson),
    own[`./messages/${locale}/write.json`](),
  ]);
  return translator(Object.assign({}, ...catalogs.flat()));
}

/** Fetches all that the activity needs, and opens the reader's draft or else the starter. */
export async function loadAttempt(
  lesson: Lesson,
  locale: string,
  occasion: Occasion = onOwnPage(lesson),
): Promise<Attempt> {
  const files = await filesOf(lesson.id);
  const [t, listed, { text: ours }] = await Promise.all([
    loadWords(lesson.id, locale),
    listedOf(lesson),
    files['./recurrence.dp']<{ text: string }>(),
  ]);
  const { blanks } = lesson.activities.find(({ name }) => name === 'Derive') ?? {};
  const starter = starterOf(ours, blanks);

  const board = new Board(
    t,
    locale,
    async () => [listed],
    () => {},
  );
  const [builder] = await Promise.all([
    occasion.offersParts && './parts.dp' in files ? loadBuilder(lesson, locale, t) : undefined,
    board.open('#step=end', lesson.id, () => starter),
  ]);
  if (!board.supplied) throw new Error(`The files of ${lesson.id} could not be fetched`);
  return new Attempt({ lesson, locale, t, board, occasion, builder, ours, starter });
}
