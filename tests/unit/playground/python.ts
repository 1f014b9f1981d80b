// The playground's own Python, in the Pyodide that the site ships.
import { loadPyodide } from 'pyodide';
import { recordCall } from '$lib/playground/protocol';
import { ownFigure } from '$lib/playground/replay/figure';
import { replay } from '$lib/playground/replay/replay';
import { survey } from '$lib/playground/replay/survey';
import { modules } from '$lib/playground/sandbox/files';
import { atOnce } from '$lib/trace/slices';

const pyodide = await loadPyodide();
pyodide.FS.mkdir('cellbycell');
for (const [name, source] of Object.entries(modules))
  pyodide.FS.writeFile(`cellbycell/${name}`, source);
const { handle } = pyodide.pyimport('cellbycell.main');

export const ask = async (request) => handle(request).toJs();

/** What plain Python makes of the call, with nothing of ours involved. */
export const unrecorded = (source, call) =>
  pyodide.runPython(
    `names = {}\nexec(${JSON.stringify(source)}, names)\nrepr(eval(${JSON.stringify(call)}, names))`,
  );

/** Runs a call as the page does, and draws its likeliest table. */
export async function draw(source, call, entry?) {
  const run = await recordCall(ask, source, call, entry);
  const found = atOnce(survey(run.recording));
  const table =
    found.candidates[0] && atOnce(replay(run.recording, found, found.candidates[0], ''));
  const figure = table?.trace.length
    ? ownFigure(source, run.recording, table, () => [])
    : undefined;
  return { ...run, ...found, trace: table?.trace, figure };
}
