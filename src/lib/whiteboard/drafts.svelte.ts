// The reader's recurrences, by name. They are stored as the playground's drafts are.
import { Draft } from '../playground/draft.svelte';
import { DRAFT_PREFIX, type Program, readDraft, WHITEBOARD } from '../playground/stored-draft';
import { readTexts, writeTexts } from '../progress/bookmarks';

const PREFIX = DRAFT_PREFIX + WHITEBOARD;
const LATEST_KEY = 'cell-by-cell:whiteboard';
export const LONGEST_NAME = 60;

export interface Named extends Program {
  name: string;
}

/** Blocked storage holds nothing. The draft that is being written says that it is not saved. */
function withStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

export class Drafts {
  /** Those that can be read. */
  all: Named[] = $state.raw([]);
  /** Undefined while the editor holds an example or a link's text that has not been changed. */
  current: { name: string; draft: Draft } | undefined = $state.raw();

  refresh(): void {
    const entries = withStorage((storage) => Object.entries(storage)) ?? [];
    this.all = entries
      .flatMap(([key, record]) => {
        const program = key.startsWith(PREFIX) && readDraft(record);
        return program ? { ...program, name: key.slice(PREFIX.length) } : [];
      })
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  }

  /** The one that the reader last chose, if it passes a test, or else any that does. */
  find(fits: (draft: Named) => boolean): Named | undefined {
    const latest = withStorage((storage) => readTexts(storage.getItem(LATEST_KEY))?.name);
    const fitting = this.all.filter(fits);
    return fitting.find(({ name }) => name === latest) ?? fitting[0];
  }

  take(named: Named | undefined): void {
    this.current = named && { name: named.name, draft: new Draft(WHITEBOARD + named.name, named) };
    this.current?.draft.takeStored();
  }

  /** The page opens on this draft next time. */
  prefer(): void {
    const { name = '' } = this.current ?? {};
    withStorage((storage) => storage.setItem(LATEST_KEY, writeTexts({ name })));
  }

  /** Makes a draft that takes the place of none. */
  begin(wanted: string, program: Program): void {
    let name = wanted;
    for (let number = 2; this.isTaken(name); number++) name = `${wanted} ${number}`;
    this.current = { name, draft: new Draft(WHITEBOARD + name, program) };
    this.current.draft.store();
    this.refresh();
  }

  /** False if another draft has that name, or if there is no room for the copy. */
  rename(name: string): boolean {
    const old = this.current;
    if (!old || name === old.name) return true;
    if (this.isTaken(name)) return false;
    this.begin(name, old.draft.work);
    if (this.current?.draft.trouble) this.current = old;
    else withStorage((storage) => storage.removeItem(old.draft.key));
    this.refresh();
    this.prefer();
    return this.current !== old;
  }

  remove(): void {
    const { key = '' } = this.current?.draft ?? {};
    withStorage((storage) => storage.removeItem(key));
    this.current = undefined;
    this.refresh();
  }

  private isTaken(name: string): boolean {
    return Boolean(withStorage((storage) => storage.getItem(PREFIX + name) !== null));
  }
}
