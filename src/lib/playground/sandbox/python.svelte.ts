import { sum } from 'd3';
import { type Reply, Stopped } from '../protocol';
import { download, type PythonFiles } from './download';
import { Sandbox } from './sandbox';

/** Keeps a sandbox ready: downloads Python once, and starts it again after each stop. */
export class Python {
  state: 'downloading' | 'starting' | 'ready' | 'failed' | 'unsupported' = $state('downloading');
  /** The share of the download that has arrived. */
  progress: number = $state(0);
  private files: Promise<PythonFiles> | undefined;
  private sandbox: Sandbox | undefined;

  constructor(private readonly sizes: Record<string, number>) {}

  /** Resolves to undefined if Python cannot be had; `state` then says so. */
  async start(): Promise<Sandbox | undefined> {
    if (typeof WebAssembly === 'undefined') return void (this.state = 'unsupported');
    try {
      if (!this.files) this.state = 'downloading';
      this.files ??= download(
        this.sizes,
        (bytes) => (this.progress = bytes / sum(Object.values(this.sizes))),
      );
      const files = await this.files;
      if (!this.sandbox || this.sandbox.closed) {
        this.state = 'starting';
        this.sandbox = new Sandbox(files);
      }
      const { sandbox } = this;
      await sandbox.ready;
      this.state = 'ready';
      return sandbox;
    } catch {
      this.files = undefined;
      this.state = 'failed';
    }
  }

  /** Throws Stopped if the signal aborts, a limit is passed or Python is not there. */
  async ask(request: string, signal: AbortSignal): Promise<Reply> {
    const aborted = new Promise<undefined>((resolve) =>
      signal.addEventListener('abort', () => resolve(undefined)),
    );
    const sandbox = signal.aborted ? undefined : await Promise.race([this.start(), aborted]);
    if (!sandbox) throw new Stopped(signal.aborted ? 'user' : 'missing');

    const stop = (): void => sandbox.close('user');
    signal.addEventListener('abort', stop);
    try {
      return await sandbox.ask(request);
    } finally {
      signal.removeEventListener('abort', stop);
      if (sandbox.closed) void this.start();
    }
  }
}
