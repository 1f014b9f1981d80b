// The playground's own Python, in the Pyodide that the site ships.
import { loadPyodide } from 'pyodide';
import { recordCall } from '$lib/playground/protocol';
import { ownFigure } from '$lib/playground/replay/figure';
import * as pictures from '$lib/playground/replay/picture';
import { modules } from '$lib/playground/sandbox/files';
import { atOnce } from '$lib/trace/slices';

export const pyodide = await loadPyodide();
pyodide.FS.mkdir('cellbycell');
for (const [name, source] of Object.entries(modules))
  pyodide.FS.writeFile(`cellbycell/${name}`, source);
for (const set of [pyodide.setStdout, pyodide.setStderr]) set({ write: (bytes) => bytes.length });
const { handle } = pyodide.pyimport('cellbycell.main');

/** Interrupts Python as the worker does, so that its time limits hold. */
export function startClock() {
  let due = 0;
  pyodide.setInterruptBuffer({
    get 0() {
      if (Date.now() < due) return 0;
      due = Date.now() + 5;
      return 2;
    },
    set 0(_) {},
  });
}

export async function ask(request) {
  const reply = handle(request);
  const copy = reply.toJs();
  reply.destroy();
  return copy;
}

/** What plain Python makes of the call, with nothing of ours involved. */
export const unrecorded = (source, call) =>
  pyodide.runPython(
    `names = {}\nexec(${JSON.stringify(source)}, names)\nrepr(eval(${JSON.stringify(call)}, names))`,
  );

/** Runs a call as the page does, and draws its likeliest table, or the one with this name. */
export async function draw(source, call, entry?, name?) {
  const run = await recordCall(ask, source, call, entry);
  const studied = atOnce(pictures.study(run.recording));
  const { candidates } = studied.survey;
  const candidate = name ? candidates.find((each) => each.name === name) : candidates[0];
  const picture = candidate && atOnce(pictures.draw(studied, candidate, run.outcome));
  return {
    ...run,
    ...picture,
    studied,
    names: candidates.map((each) => each.name),
    reason: picture ? undefined : pictures.whyNoPicture(studied),
    figure: picture && ownFigure({ run, studied }, picture),
  };
}
