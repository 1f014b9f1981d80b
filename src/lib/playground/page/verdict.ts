import type { Input } from '../../input/read-input';
import type { Fault, Stopped } from '../protocol';
import type { Checked } from '../session.svelte';

/** The longest call and value that a verdict quotes whole. */
export const QUOTED = { call: 200, value: 60 };

/** docs/links.md promises these. */
type Verdict = 'pass' | 'fail' | 'stopped' | 'error';

export function verdictOf({ result, comparison, stopped }: Checked): Verdict {
  if (comparison?.kind === 'agree' || result?.kind === 'pass') return 'pass';
  if (comparison?.kind === 'differ') return ofFailure(comparison.theirs, comparison.passed);
  if (comparison) return comparison.fault.cause === 'time' ? 'stopped' : 'error';
  if (result?.kind === 'fail' && result.failure.stopped !== 'time')
    return ofFailure(result.failure.theirs, result.passed);
  if (result) return result.kind === 'unrunnable' ? 'error' : 'stopped';
  return stopped?.reason === 'user' || stopped?.reason === 'time' ? 'stopped' : 'error';
}

function ofFailure({ value, fault }: { value?: string; fault?: Fault }, passed: number): Verdict {
  if (fault?.cause === 'time') return 'stopped';
  // Code that cannot get through a single input is broken rather than wrong.
  return value === undefined && passed === 0 ? 'error' : 'fail';
}

/** Whether a call gave a value, never ended or ended in an error. Each has its own message. */
export function endingOf(
  { value, fault }: { value?: string; fault?: Fault },
  stopped?: Stopped['reason'],
): 'wrong' | 'hung' | 'crashed' {
  if (value !== undefined) return 'wrong';
  return (fault?.cause ?? stopped) === 'time' ? 'hung' : 'crashed';
}

/** How large an input is, written as in Python. */
export function sizesOf(input: Input): string {
  const sizes = Object.entries(input).flatMap(([name, value]) => {
    if (!Array.isArray(value)) return `${name} = ${value}`;
    const columns = Array.isArray(value[0]) ? [`len(${name}[0]) = ${value[0].length}`] : [];
    return [`len(${name}) = ${value.length}`, ...columns];
  });
  return sizes.join(', ');
}
