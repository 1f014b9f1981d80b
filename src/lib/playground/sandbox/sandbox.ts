import { LIMITS } from '../limits';
import { type Reply, Stopped } from '../protocol';
import type { PythonFiles } from './download';
import { modules } from './files';
import frameScript from './frame.js?raw';
import worker from './worker.js?raw';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'";
/** Long enough for a slow phone to compile Python. */
const START_SECONDS = 90;

/**
 * Python in a worker, in a frame with no origin and no network. A plain worker would share the
 * site's storage and ignore its policy. Removing the frame ends whatever is running.
 */
export class Sandbox {
  readonly ready: Promise<Reply>;
  closed = false;
  private readonly frame = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private abandon: (reason: Stopped) => void = () => {};

  constructor(files: PythonFiles) {
    const { frame } = this;
    frame.hidden = true;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>${frameScript}</script>`;
    const kit = { worker, files, modules, mostBytes: LIMITS.megabytes * 2 ** 20 };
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
    return this.reply(LIMITS.seconds);
  }

  close(reason: Stopped): void {
    this.closed = true;
    this.frame.remove();
    this.channel.port1.close();
    this.abandon(reason);
  }

  private reply(seconds: number): Promise<Reply> {
    const timer = setTimeout(() => this.close(new Stopped('time')), seconds * 1000);
    return new Promise<Reply>((resolve, reject) => {
      this.abandon = reject;
      this.channel.port1.onmessage = ({ data }) => {
        if (Array.isArray(data)) resolve(data as Reply);
        else
          this.close(
            new Stopped(/call stack|recursion/i.test(String(data?.crash)) ? 'recursion' : 'crash'),
          );
      };
    }).finally(() => clearTimeout(timer));
  }
}
