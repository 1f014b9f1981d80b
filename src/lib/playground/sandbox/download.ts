import { pathTo } from '../../links/paths';
import { PYTHON_FILES, PYTHON_VERSION } from './files';

export type PythonFiles = Record<string, ArrayBuffer>;

/** A download from which nothing has come for this long is not going to finish. */
const STALL_MS = 8000;

/** Fetches Python, or takes it from where an earlier visit kept it. Sizes are in bytes. */
export async function download(
  sizes: Record<string, number>,
  onprogress: (bytes: number) => void,
): Promise<PythonFiles> {
  const cache = await openCache();
  let received = 0;
  const urls = PYTHON_FILES.map((name) => `${pathTo('python', PYTHON_VERSION)}${name}`);

  const controller = new AbortController();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  function expectMore(): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => controller.abort(), STALL_MS);
  }
  expectMore();

  const files = await Promise.all(
    PYTHON_FILES.map(async (name, index) => {
      const kept = await cache?.match(urls[index]);
      const response = kept ?? (await fetch(urls[index], { signal: controller.signal }));
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, stream): void {
          expectMore();
          onprogress((received += chunk.length));
          stream.enqueue(chunk);
        },
      });
      const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
      // An error page, or a network's sign-in page, must not be kept as Python.
      if (bytes.byteLength !== sizes[name]) throw new Error(`${name} did not arrive whole`);
      // With storage full, Python still runs; it only has to be fetched again next time.
      if (!kept) await cache?.put(urls[index], new Response(bytes)).catch(() => {});
      return [name, bytes];
    }),
  ).finally(() => clearTimeout(watchdog));

  for (const request of (await cache?.keys()) ?? []) {
    if (!urls.includes(new URL(request.url).pathname)) await cache?.delete(request);
  }
  return Object.fromEntries(files);
}

async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`cell-by-cell ${pathTo()} python`);
  } catch {
    // There is none on plain http, or where storage is blocked.
    return undefined;
  }
}
