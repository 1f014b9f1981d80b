// Loads a paste of JavaScript, and finds the function in it that is the solution.

/**
 * @typedef {{ name: string, body: Function, call: (...given: unknown[]) => unknown }} Definition
 * @typedef {{ source: string, call?: string, entry?: string, arity: number }} Paste
 */

const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;
const DECLARED = /\b(?:function|class|var|let|const)\s+([a-z_$][\w$]*)\s*(?:[=({]|extends\b)/gi;

/**
 * Throws an error with a `refusal`, which names a cause, if the code cannot run here.
 * @param {Paste} paste Without an entry, `call` is the expression to run.
 * @param {(expression: string) => any} evaluate
 * @param {(...values: unknown[]) => void} print
 * @returns {Omit<Definition, 'body'>}
 */
export function loadSolution({ source, call = '', entry, arity }, evaluate, print) {
  const noModule = () => refuse('module');
  // LeetCode provides lodash as `_`. Here its absence is named, and is no fault of the method.
  const given = {
    console: new Proxy({}, { get: () => print }),
    exports: {},
    module: {},
    require: noModule,
    _: new Proxy(noModule, { get: noModule }),
  };
  /** Runs the code, whose first line stays line 1, and then an expression beside it. */
  const beside = (/** @type {string} */ result) =>
    evaluate(`(${Object.keys(given)}) => (() => {${source}\n;return ${result}})()`)(
      ...Object.values(given),
    );

  if (!entry) {
    const expression = `() => (${call.replace(/^\s*console\.log(?=\()|;\s*$/g, '')}\n)`;
    try {
      evaluate(expression);
    } catch {
      refuse('call');
    }
    return { name: '', call: beside(expression) };
  }
  // Names from inside a function are not in scope out here, which leaves the outermost ones.
  const names = [...source.replace(COMMENT, '').matchAll(DECLARED)].map(([, name]) => name);
  const values = beside(
    `{${names.map((name) => `${name}: typeof ${name} === 'function' && ${name}`)}}`,
  );
  const found = Object.entries(values).flatMap(([name, body]) =>
    body && source.includes(String(body)) ? definitionsOf(name, body) : [],
  );
  return findEntry(found, entry, arity);
}

/**
 * A function, or the methods of a class. Each call of a method has a new instance.
 * @param {string} name
 * @param {any} body
 * @returns {Definition[]}
 */
function definitionsOf(name, body) {
  if (!/^class\b/.test(String(body))) return [{ name, body, call: body }];
  return Object.entries(Object.getOwnPropertyDescriptors(body.prototype))
    .filter(([method, { value }]) => method !== 'constructor' && typeof value === 'function')
    .map(([method, { value }]) => ({
      name: method,
      body: value,
      call: (...given) => new body()[method](...given),
    }));
}

/**
 * The one with the usual name, or else the only one that fits and is no other's helper.
 * @param {Definition[]} found
 * @param {string} entry
 * @param {number} arity
 */
function findEntry(found, entry, arity) {
  const simple = (/** @type {string} */ name) => name.replaceAll('_', '').toLowerCase();
  const named = found.findLast(({ name }) => simple(name) === simple(entry));
  const fitting = found.filter(
    ({ name, body }) =>
      body.length === arity &&
      !found.some((other) => other.body !== body && String(other.body).includes(`${name}(`)),
  );
  return named ?? (fitting.length === 1 ? fitting[0] : refuse('entry'));
}

/**
 * @param {string} refusal
 * @returns {never}
 */
function refuse(refusal) {
  throw Object.assign(new Error(), { refusal });
}
