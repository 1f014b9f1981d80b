// Answers the page's requests for JavaScript, as `python/main.py` does for Python.

/**
 * @typedef {import('./solution.js').Paste & { kind: string, fresh: boolean, isLarge: boolean,
 *   cases: [call: string, answers: string[]][] }} Request
 * @typedef {object} Host
 * @property {(expression: string) => { file: string, value: unknown }} evaluate
 * @property {typeof import('./solution.js').loadSolution} loadSolution
 * @property {(value: unknown) => string} spelled
 * @property {number} mostOutput
 * @property {(text: string) => void} onprint
 * @property {() => void} oncall
 */

/** A batch of cases reports after this long, so that the page can show progress. */
const BATCH_MS = 250;

/** @param {Host} host */
export function answerer({ evaluate, loadSolution, spelled, mostOutput, onprint, oncall }) {
  /** @type {ReturnType<Host['loadSolution']>} */
  let solution;
  let [file, output, isQuiet] = ['', '', true];
  const shown = (/** @type {unknown} */ value) => spelled(value).slice(0, mostOutput);

  /** A check drops what is printed past the limit, because LeetCode would allow it. */
  function print(/** @type {unknown[]} */ ...values) {
    if (isQuiet && output.length === mostOutput) return;
    const words = values.map((each) => (typeof each === 'string' ? each : spelled(each)));
    const text = `${words.join(' ')}\n`;
    const kept = text.slice(0, mostOutput - output.length);
    output += kept;
    if (isQuiet) return;
    onprint(kept);
    if (kept !== text) throw Object.assign(new Error(), { refusal: 'output' });
  }

  /** @param {Request} request */
  function load(request) {
    const inFile = (/** @type {string} */ expression) => ({ file } = evaluate(expression)).value;
    return (solution = loadSolution(request, inFile, print));
  }

  /** @param {Request} request */
  function run(request) {
    const given = request.entry ? JSON.parse(`[${request.call}]`) : [];
    return { value: shown(load(request).call(...given)) };
  }

  /** @param {Request} request */
  function judge(request) {
    if (request.fresh) load(request);
    const outcomes = [];
    const deadline = performance.now() + BATCH_MS;
    for (const [call, answers] of request.cases) {
      oncall();
      output = '';
      try {
        const value = solution.call(...JSON.parse(`[${call}]`));
        const isRight = answers.some((answer) => isSame(value, answer));
        outcomes.push({ value: shown(value), isRight });
      } catch (error) {
        outcomes.push({ fault: faultOf(error, file, request), output, isRight: false });
      }
      if (!outcomes.at(-1)?.isRight || performance.now() > deadline) break;
    }
    return { outcomes };
  }

  return (/** @type {Request} */ request) => {
    [output, isQuiet] = ['', request.kind !== 'run'];
    try {
      if (request.kind === 'run') return { outcome: run(request), output };
      return request.kind === 'entry' ? { name: load(request).name } : judge(request);
    } catch (error) {
      const fault = faultOf(error, file, request);
      return request.kind === 'run' ? { outcome: { fault }, output } : { fault, outcomes: [] };
    }
  };
}

/**
 * As in Python, true is 1, but 1 is not "1".
 * @param {unknown} value
 * @param {string} answer As Python code.
 */
function isSame(value, answer) {
  if (answer.startsWith('"')) return value === JSON.parse(answer);
  const wanted = Number({ True: 1, False: 0 }[answer] ?? answer);
  return ['number', 'boolean', 'bigint'].includes(typeof value) && Number(value) === wanted;
}

/**
 * @param {any} error
 * @param {string} file What a stack trace calls the learner's code.
 * @param {Request} request
 */
function faultOf(error, file, { kind, source, isLarge }) {
  const last = parseInt(String(error?.stack).split(`${file}:`)[1]);
  const line = last <= source.split('\n').length ? last : null;
  const detail = String(error).slice(0, 300);
  if (error?.refusal) return { cause: error.refusal, line, detail: '' };
  if (/out of memory|Invalid string length/i.test(detail))
    return { cause: 'memory', line, detail: '' };
  if (/call stack|too much recursion/i.test(detail))
    return { cause: isLarge || kind === 'run' ? 'stack' : 'recursion', line, detail: '' };
  return { cause: error instanceof SyntaxError ? 'syntax' : 'exception', line, detail };
}
