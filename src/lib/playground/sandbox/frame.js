// Runs in the sandboxed frame. It starts the worker and gives it the page's port.
addEventListener(
  'message',
  ({ data, ports }) => {
    const worker = new Worker(
      URL.createObjectURL(new Blob([data.worker], { type: 'text/javascript' })),
    );
    worker.postMessage(data, [...ports]);
  },
  { once: true },
);
