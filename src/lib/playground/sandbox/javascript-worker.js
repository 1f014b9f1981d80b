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
    const builtIn = new Set(Object.keys(globalThis));

    /** The policy forbids `eval`, so an expression is loaded as a script. */
    function evaluate(/** @type {string} */ expression) {
      resetMemory();
      // A variable that is never declared becomes a global, and would outlive its code.
      for (const name of Object.keys(globalThis))
        if (!builtIn.has(name)) Reflect.deleteProperty(globalThis, name);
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
    port.onmessage = ({ data: text }) => {
      const request = JSON.parse(text);
      const reply = [JSON.stringify(answer(request)), new Uint8Array(), []];
      // A run may leave timers behind, so the next gets a worker of its own.
      port.postMessage({ reply, isSpent: request.kind === 'run' });
    };
    // An empty reply says that it is ready.
    port.postMessage({ reply: [] });
  },
  { once: true },
);
