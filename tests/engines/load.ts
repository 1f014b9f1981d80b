// How hard the browsers that this test started are working, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const TICKS_A_SECOND = 100;

interface Process {
  id: number;
  parent: number;
  ticks: number;
}

function read(id: string): Process[] {
  try {
    // The name may hold spaces, so the fields are counted from its end.
    const fields = readFileSync(`/proc/${id}/stat`, 'utf8')
      .replace(/.*\) /s, '')
      .split(' ')
      .map(Number);
    return [{ id: Number(id), parent: fields[1], ticks: fields[11] + fields[12] }];
  } catch {
    // It has ended since it was listed.
    return [];
  }
}

function ticksSoFar(): number {
  const all = readdirSync('/proc').filter(Number).flatMap(read);
  const below = (id: number): number =>
    all
      .filter(({ parent }) => parent === id)
      .reduce((sum, child) => sum + child.ticks + below(child.id), 0);
  return below(process.pid);
}

/** The cores that they keep busy over the next second. */
export async function busyCores(): Promise<number> {
  const before = ticksSoFar();
  await setTimeout(1000);
  return Math.abs(ticksSoFar() - before) / TICKS_A_SECOND;
}
