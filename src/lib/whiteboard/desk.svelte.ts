// The whiteboard's page: which text is on the board, where it is kept, and what the address says.
import type { Translate } from '../i18n/translate';
import { address, type DraftMark } from '../links/address.svelte';
import { holdsState } from '../links/fragment';
import { Board } from './board.svelte';
import { Drafts, type Named } from './drafts.svelte';
import { EXAMPLES, OPENING_STEP } from './examples';
import { subjectOf } from './link';
import { fetchProblems, type Supplier } from './supplier';

const AT_END = '#step=end';

export class Desk {
  readonly board: Board;
  readonly drafts: Drafts = new Drafts();
  /** It changes whenever the editor gets another text, which has a history of its own. */
  sheet: number = $state(0);
  /** A draft that began as a link's text is not the one that the page opens on next time. */
  private isLinked = false;

  constructor(
    private readonly t: Translate,
    locale: string,
  ) {
    this.board = new Board(
      t,
      locale,
      () => fetchProblems(locale),
      () => this.remember(),
    );
  }

  /** The page has loaded, or a link, Back or Forward has led to another of its entries. */
  async arrive(): Promise<void> {
    const { hash } = location;
    if (this.sheet > 0 && hash && !holdsState(hash)) return this.remember();
    const { drafts } = this;
    const { text, problem } = subjectOf(hash);
    drafts.refresh();
    // The address may be half a second behind the typing, but the entry names its draft.
    const marked = (address.bookmark as DraftMark | undefined)?.draft;
    const isOpen = hash === '' || !holdsState(hash);
    const draft =
      drafts.all.find(({ name }) => name === marked) ??
      drafts.find(
        (each) =>
          (isOpen || each.problem === problem) && (text === undefined || each.code === text),
      );

    const [example] = Object.values(EXAMPLES);
    const isExample = !draft && text === undefined && problem === undefined;
    const place = !isOpen ? hash : isExample ? `#step=${OPENING_STEP}` : AT_END;
    this.isLinked = !isExample;
    await this.open(
      place,
      draft?.problem ?? problem,
      draft,
      text ?? (isExample ? example : undefined),
    );
  }

  async chooseDraft(draft: Named): Promise<void> {
    await this.open(AT_END, draft.problem, draft);
    this.drafts.prefer();
    this.remember();
  }

  async chooseExample(id: string): Promise<void> {
    this.isLinked = false;
    await this.open(AT_END, undefined, undefined, EXAMPLES[id]);
    this.remember();
  }

  /** An empty board, or that of a problem with the reader's draft for it. */
  async chooseProblem(problem?: string): Promise<void> {
    this.isLinked = false;
    const draft =
      problem === undefined ? undefined : this.drafts.find((each) => each.problem === problem);
    await this.open(AT_END, problem, draft, problem === undefined ? '' : undefined);
    this.remember();
  }

  /** Changing an example or a link's text begins a new draft, so that no other is replaced. */
  edit(code: string): void {
    const { drafts, board } = this;
    const supplier = board.supplied?.supplier;
    const isNew = !drafts.current;
    drafts.current?.draft.change({ code });
    if (isNew) {
      drafts.begin(supplier?.title ?? this.t(this.isLinked ? 'drafts.linked' : 'drafts.untitled'), {
        code,
        call: '',
        problem: supplier?.id,
      });
      if (!this.isLinked) drafts.prefer();
    }
    board.write(code);
    // From now on, a reload must find the draft and not the old text.
    if (isNew) address.flush();
  }

  /** Takes in what another tab has stored, or what the reader chose in a clash with one. */
  follow(): void {
    const code = this.drafts.current?.draft.work.code;
    if (code !== undefined && code !== this.board.text) this.board.write(code);
  }

  remember(): void {
    const { current } = this.drafts;
    const isStored = current && !current.draft.trouble;
    address.write(this.board.fragment(), isStored ? { draft: current.name } : undefined);
  }

  private async open(
    hash: string,
    problem: string | undefined,
    draft?: Named,
    text?: string,
  ): Promise<void> {
    const textFor = (supplier?: Supplier): string => {
      this.drafts.take(draft);
      this.sheet++;
      const names = Object.keys(supplier?.lesson.problem.fields ?? {}).join(', ');
      return (
        this.drafts.current?.draft.work.code ??
        text ??
        (supplier ? `# ${this.t('board.supplied', { names })}\n` : '')
      );
    };
    await this.board.open(hash, problem, textFor);
  }
}
