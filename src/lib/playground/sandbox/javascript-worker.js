// Runs in the sandbox's worker, which has no network: the modules that it needs are handed to it.
addEventListener(
  'message',
  async ({ data: { modules, limits }, ports: [port] }) => {
    /** @param {string} text */
    const addressOf = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
    const [{ limitMemory }, { answerer }, { loadSolution }, { spelled }] = await Promise.all(
      modules.map((/** @type {string} */ text) => import(addressOf(text))),
    );
    const resetMemory = limitMemory(limits.megabytes * 2 ** 20);

    /** The policy forbids `eval`, so an expression is loaded as a script. */
    function evaluate(/** @type {string} */ expression) {
      const file = addressOf(`globalThis.evaluated = ${expression}`);
      try {
        globalThis.importScripts(file);
      } finally {
        URL.revokeObjectURL(file);
      }
      return { file, value: Reflect.get(globalThis, 'evaluated') };
    }

    const answer = answerer({
      evaluate,
      loadSolution,
      spelled,
      mostOutput: limits.output,
      onprint: (/** @type {string} */ printed) => port.postMessage({ printed }),
      oncall() {
        resetMemory();
        port.postMessage({ calling: true });
      },
    });
    port.onmessage = ({ data: text }) =>
      port.postMessage({ reply: [JSON.stringify(answer(JSON.parse(text))), new Uint8Array(), []] });
    // An empty reply says that it is ready.
    port.postMessage({ reply: [] });
  },
  { once: true },
);
