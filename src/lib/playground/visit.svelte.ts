import type { Draft } from './draft.svelte';
import { type Carried, programOf } from './link';
import { isSameProgram, type Program } from './stored-draft';

/** Code that came in a link. It can be run and edited while the draft is left alone. */
export class Visit {
  offered: Program | undefined = $state.raw();
  /** The editor holds it in place of the draft. */
  isOn = $state(false);

  constructor(private readonly draft: Draft) {}

  /** What the editor holds. */
  get typed(): Program {
    return this.isOn && this.offered ? this.offered : this.draft.work;
  }

  /** What is on offer stays unless the link brings other code, so that no edit to it is lost. */
  open(link: Carried): void {
    if (!(link.code ?? link.call ?? link.brute ?? link.random)) return;
    const program = programOf(link, this.typed);
    if (this.isOn && isSameProgram(program, this.typed)) return;
    this.offered = isSameProgram(program, this.draft.work) ? undefined : program;
    this.isOn = false;
  }

  edit(changes: Partial<Program>): void {
    if (this.isOn) this.offered = { ...this.typed, ...changes };
    else this.draft.change(changes);
  }

  answer(answer: 'run' | 'use' | 'decline'): void {
    if (answer === 'use' && this.offered) this.draft.change(this.offered);
    this.isOn = answer === 'run';
    if (!this.isOn) this.offered = undefined;
  }
}
