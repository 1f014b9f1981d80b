import { meantFor } from '../meant-for';
import type { Listed, Task } from '../problems';

/** The offer to move a draft that is named for another problem. */
export class Transfer {
  /** The problems that it may be for, unless the reader has declined them. */
  readonly to: Listed[];
  private declined: Listed[] = $state.raw([]);
  /** The draft as it was before the paste, even if it was cleared to make room. */
  private before: string | undefined;

  constructor(
    private readonly task: Task,
    problems: Listed[],
    private readonly onmove: (problem: string, code: string) => void,
  ) {
    const own = problems.find(({ id }) => id === task.id);
    this.to = $derived.by(() => {
      const others = meantFor(task.draft.work.code, own, problems);
      return others.every((each) => this.declined.includes(each)) ? [] : others;
    });
    $effect(() => {
      const { code } = task.draft.work;
      if (code.trim() && this.to.length === 0) this.before = code;
    });
  }

  accept({ id }: Listed): void {
    const pasted = this.task.draft.work.code;
    if (this.before !== undefined) this.task.draft.change({ code: this.before });
    this.onmove(id, pasted);
  }

  decline(): void {
    this.declined = this.to;
  }
}
