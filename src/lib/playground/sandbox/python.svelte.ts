import { sum } from 'd3';
import { download, type PythonFiles } from './download';
import { modules } from './files';
import worker from './python-worker.js?raw';
import { Runner } from './runner';
import { Sandbox } from './sandbox';

/** Python stops itself at its limit. This is for a loop inside a built-in, where it cannot. */
const GRACE_SECONDS = 2;

/** Downloads Python when it is first wanted. */
export class Python extends Runner {
  state: 'unwanted' | 'downloading' | 'starting' | 'ready' | 'failed' | 'unsupported' =
    $state('unwanted');
  /** The share of the download that has arrived. */
  progress: number = $state(0);
  private files: Promise<PythonFiles> | undefined;
  private sandbox: Sandbox | undefined;

  constructor(private readonly sizes: Record<string, number>) {
    super();
  }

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
        this.sandbox = new Sandbox({
          worker,
          given: { files, modules },
          graceSeconds: GRACE_SECONDS,
        });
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
}
