// Runs in the sandbox's worker, which has no network: every file that it needs is handed to it.
addEventListener('message', async ({ data, ports: [port] }) => {
  /** @type {{ files: Record<string, ArrayBuffer>, modules: Record<string, string>, mostBytes: number }} */
  const { files, modules, mostBytes } = data;

  // When this throws, Python raises MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > mostBytes) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };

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

    pyodide.FS.mkdir('cellbycell');
    for (const [name, source] of Object.entries(modules))
      pyodide.FS.writeFile(`cellbycell/${name}`, source);
    const { handle } = pyodide.pyimport('cellbycell.main');
    port.onmessage = ({ data: request }) => {
      try {
        const reply = handle(request);
        port.postMessage(reply.toJs());
        reply.destroy();
      } catch (error) {
        port.postMessage({ crash: String(error) });
      }
    };
    // An empty reply says that Python is ready.
    port.postMessage([]);
  } catch (error) {
    port.postMessage({ crash: String(error) });
  }
});
