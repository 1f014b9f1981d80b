// The occasion of an attempt decides where its draft, its help and its pass are kept.
import { least } from 'd3';
import { hasHad, type Help, howWritten, recordHelp, recordPass } from '../progress/writing';
import type { Drafts, Named } from '../whiteboard/drafts.svelte';

export interface Occasion {
  readonly offersParts: boolean;
  /** The reader must not learn which problem this is. */
  readonly isSecret: boolean;
  /** The result is recorded, so more help changes nothing. */
  readonly isOver: boolean;
  findDraft(drafts: Drafts): Named | undefined;
  /** The name of a new draft, and the fields by which `findDraft` knows it again. */
  draftLabel(): Pick<Named, 'name' | 'problem' | 'round'>;
  hasHad(help: Help): boolean;
  recordHelp(help: Help): void;
  /** A reload checks the text again, so this may be called many times. */
  recordPass(): void;
}

/** On a problem's own page, all visits make one attempt. */
export function onOwnPage({ id, title }: { id: string; title: string }): Occasion {
  // A draft from the whiteboard's own page has no meaning. It may be a copy of our recurrence.
  const isAnswer = (draft: Named): boolean => draft.problem === id && 'meaning' in draft;
  return {
    offersParts: true,
    isSecret: false,
    get isOver() {
      return Boolean(howWritten(id));
    },
    // The first answer may have been written in mixed practice. Rounds' ids grow with time.
    findDraft: (drafts) =>
      drafts.find((draft) => isAnswer(draft) && !draft.round) ??
      least(drafts.all.filter(isAnswer), ({ round }) => round),
    draftLabel: () => ({ name: title, problem: id }),
    hasHad: (help) => hasHad(id, help),
    recordHelp: (help) => recordHelp(id, help),
    recordPass: () => recordPass(id),
  };
}
