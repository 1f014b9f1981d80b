// Runs in the sandbox's worker, which has no network: every file that it needs is handed to it.
addEventListener('message', async ({ data, ports: [port] }) => {
  /** @type {{ files: Record<string, ArrayBuffer>, modules: Record<string, string>, limits: { megabytes: number } }} */
  const { files, modules, limits } = data;
  const mostBytes = limits.megabytes * 2 ** 20;

  // When this throws, Python raises MemoryError.
  let bytes = 0;
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > mostBytes) throw new RangeError('Out of memory');
    bytes = this.buffer.byteLength + pages * 65536;
    return grow.call(this, pages);
  };
  // Pyodide refuses a worker that can load classic scripts. This one has no use for them.
  Object.assign(globalThis, {
    importScripts() {
      throw new TypeError('This worker loads only modules');
    },
  });

  /** @param {string} name */
  const load = (name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: 'text/javascript' })));
  const realFetch = fetch;
  globalThis.fetch = async (url) =>
    new Response(files[String(url).replace(/.*\//, '')], {
      headers: { 'content-type': 'application/wasm' },
    });

  try {
    const [{ loadPyodide }, engine] = await Promise.all([
      load('pyodide.mjs'),
      load('pyodide.asm.mjs'),
    ]);
    const pyodide = await loadPyodide({
      // Never contacted: the names after it are looked up above.
      indexURL: 'https://python.invalid/',
      createPyodideModule: engine.default,
      jsglobals: {},
      stdin: () => null,
    });
    globalThis.fetch = realFetch;

    // Python asks this very often whether to handle a signal. That lets it keep its own time
    // limit, and gives WebKit a moment in which it can end the worker.
    let due = 0;
    const clock = {
      get 0() {
        if (Date.now() < due) return 0;
        due = Date.now() + 5;
        return 2;
      },
      set 0(_) {},
    };
    /** @param {(bytes: Uint8Array) => object} message */
    const sending = (message) => ({
      write: (/** @type {Uint8Array} */ sent) => (port.postMessage(message(sent)), sent.length),
    });
    pyodide.setStdout(sending((sent) => ({ printed: new TextDecoder().decode(sent.slice()) })));
    pyodide.setStderr(sending(() => ({ calling: true })));

    pyodide.FS.mkdir('cellbycell');
    for (const [name, source] of Object.entries(modules))
      pyodide.FS.writeFile(`cellbycell/${name}`, source);
    const { handle } = pyodide.pyimport('cellbycell.main');
    pyodide.setInterruptBuffer(clock);
    port.onmessage = ({ data: request }) => {
      try {
        const result = handle(request);
        const reply = result.toJs();
        result.destroy();
        // WebAssembly never gives memory back, so a Python that has used much starts afresh.
        // Only a judge keeps its module from one request to the next.
        const isSpent = bytes > 0.4 * mostBytes && JSON.parse(request).kind !== 'judge';
        port.postMessage({ reply, isSpent }, [reply[1].buffer]);
      } catch (error) {
        port.postMessage({ crash: String(error) });
      }
    };
    // An empty reply says that Python is ready.
    port.postMessage({ reply: [] });
  } catch (error) {
    port.postMessage({ crash: String(error) });
  }
});
