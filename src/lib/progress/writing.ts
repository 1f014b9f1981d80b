// Whether a problem's recurrence has been written, and with what help.
import { log } from './log.svelte';
import { progress } from './progress.svelte';

export type Help = `hint-${number}` | 'parts' | 'meaning' | 'solution';

export function recordHelp(lesson: string, help: Help): void {
  progress.add(lesson, 'help', help);
}

export function hasHad(lesson: string, help: Help): boolean {
  return progress.list(lesson, 'help').includes(help);
}

/**
 * Only the first pass is an attempt, and only it can be unaided: a pass shows our recurrence, and
 * a reload checks the saved answer again.
 */
export function recordPass(lesson: string): void {
  progress.refresh();
  if (!howWritten(lesson)) {
    const help = progress.list(lesson, 'help').toSorted();
    log.record({ problem: lesson, how: 'recurrence', solved: true, help });
    if (help.length === 0) progress.add(lesson, 'rule', 'unaided');
  }
  progress.add(lesson, 'rule', 'found');
}

/** Undefined until it has passed. A rule that an earlier release recorded was built from parts. */
export function howWritten(lesson: string): 'unaided' | 'helped' | undefined {
  const facts = progress.list(lesson, 'rule');
  if (facts.length === 0) return undefined;
  return facts.includes('unaided') ? 'unaided' : 'helped';
}
