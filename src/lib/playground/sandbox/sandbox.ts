import { LIMITS } from '../limits';
import { type Reply, Stopped } from '../protocol';
import type { PythonFiles } from './download';
import { modules } from './files';
import frameScript from './frame.js?raw';
import worker from './worker.js?raw';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'";
/** Long enough for a slow phone to compile Python. */
const START_SECONDS = 90;
/** Python stops itself at the limit. This is for a loop inside a built-in, where it cannot. */
const GRACE_SECONDS = 2;
const MOST_BYTES = LIMITS.megabytes * 2 ** 20;
const SPENT = 0.4;

/**
 * Python in a worker, in a frame with no origin and no network. A plain worker would share the
 * site's storage and ignore its policy. Removing the frame ends whatever is running.
 */
export class Sandbox {
  readonly ready: Promise<Reply>;
  closed = false;
  private readonly frame = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private abandon: (reason: Stopped['reason']) => void = () => {};

  constructor(files: PythonFiles) {
    const { frame } = this;
    frame.hidden = true;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>${frameScript}</script>`;
    const kit = { worker, files, modules, mostBytes: MOST_BYTES };
    frame.addEventListener(
      'load',
      () => frame.contentWindow?.postMessage(kit, '*', [this.channel.port2]),
      { once: true },
    );
    this.ready = this.reply(START_SECONDS);
    document.body.append(frame);
  }

  async ask(request: string): Promise<Reply> {
    await this.ready;
    if (this.closed) throw new Stopped('user');
    this.channel.port1.postMessage(request);
    return this.reply(LIMITS.seconds + GRACE_SECONDS);
  }

  close(reason: Stopped['reason']): void {
    this.closed = true;
    this.frame.remove();
    this.channel.port1.close();
    this.abandon(reason);
  }

  private reply(seconds: number): Promise<Reply> {
    const heard = { output: '', calls: 0 };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wind = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => this.close('time'), seconds * 1000);
    };
    wind();
    return new Promise<Reply>((resolve, reject) => {
      this.abandon = (reason) => reject(new Stopped(reason, heard));
      this.channel.port1.onmessage = ({ data }) => {
        if (typeof data?.printed === 'string') {
          heard.output = (heard.output + data.printed).slice(0, LIMITS.output);
        } else if (data?.calling) {
          heard.calls++;
          wind();
        } else if (data?.reply) {
          resolve(data.reply);
          // WebAssembly never gives memory back, so a Python that has used much starts afresh.
          if (data.bytes > SPENT * MOST_BYTES && data.isRun) this.close('crash');
        } else this.close(/call stack|recursion/i.test(String(data?.crash)) ? 'stack' : 'crash');
      };
    }).finally(() => clearTimeout(timer));
  }
}
