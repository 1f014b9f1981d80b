// A practice problem's own recurrence on a board. Its page holds the input, the step and the address.
import { filesOf } from 'virtual:lesson-files';
import { loadMessages } from '../../i18n/catalog';
import { translator, type Translate } from '../../i18n/translate';
import type { Lesson } from '../../lesson/lesson.svelte';
import type { Posed } from '../../lesson/problem';
import type { Input } from '../../input/read-input';
import type { Link } from '../../links/fragment';
import { Board } from '../board.svelte';
import { firstMessages, loadBoardMessages } from '../messages';
import { listedOf, loadSupplier } from '../supplier';
import type { BoardFigure } from '../views/figure';
import { withMeanings } from './meanings';

export class SolvedBoard extends Board {
  constructor(
    readonly words: Translate,
    locale: string,
    private readonly lesson: Lesson<Input, Posed>,
  ) {
    super(
      words,
      locale,
      async () => [],
      () => {},
      lesson.players.table,
    );
  }

  override get page(): string {
    return this.lesson.id;
  }

  override fragment(changes: Partial<Link> = {}): string {
    return this.lesson.fragment('table', changes);
  }

  protected override dressed(figure: BoardFigure): BoardFigure {
    return withMeanings(figure, this.supplied?.supplier.lesson.messages ?? {});
  }
}

export async function loadSolvedBoard(
  lesson: Lesson<Input, Posed>,
  locale: string,
): Promise<SolvedBoard> {
  const [supplier, { text }, ...catalogs] = await Promise.all([
    listedOf(lesson).then((listed) => loadSupplier(listed, locale)),
    filesOf(lesson.id).then((files) => files['./recurrence.dp']<{ text: string }>()),
    loadMessages(locale, 'site'),
    firstMessages(locale),
    loadBoardMessages(locale, 'solved'),
  ]);
  // The whiteboard has keys that a lesson has too, so it cannot add its words to the page's.
  const words = translator(Object.assign({}, ...catalogs.flat(), supplier.lesson.messages));
  const board = new SolvedBoard(words, locale, lesson);
  [board.text, board.supplied] = [text, { supplier, lesson }];
  return board;
}
