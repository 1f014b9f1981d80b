import { LIMITS } from '../limits';
import { type Reply, Stopped } from '../protocol';
import frameScript from './frame.js?raw';

const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'";
/** Long enough for a slow phone to compile Python. */
const START_SECONDS = 90;

/** What a sandbox runs. */
export interface Kit {
  /** The worker's script, and what it is handed. */
  worker: string;
  given: object;
  /** How long past its time a call may go before it is ended from outside. */
  graceSeconds: number;
}

/**
 * A worker in a frame with no origin and no network. A plain worker would share the site's storage
 * and ignore its policy. Removing the frame ends whatever is running.
 */
export class Sandbox {
  readonly ready: Promise<Reply>;
  closed = false;
  /** What the latest request has printed so far, and how many calls it has begun. */
  heard = { output: '', calls: 0 };
  private readonly frame = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private abandon: (reason: Stopped['reason']) => void = () => {};

  constructor(private readonly kit: Kit) {
    const { frame } = this;
    frame.hidden = true;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<meta http-equiv="content-security-policy" content="${POLICY}"><script>${frameScript}</script>`;
    const given = { ...kit.given, worker: kit.worker, limits: LIMITS };
    frame.addEventListener(
      'load',
      () => frame.contentWindow?.postMessage(given, '*', [this.channel.port2]),
      { once: true },
    );
    this.ready = this.reply(START_SECONDS);
    document.body.append(frame);
  }

  /** One request at a time, once it is ready. */
  ask(request: string, seconds: number = LIMITS.seconds): Promise<Reply> {
    this.channel.port1.postMessage(request);
    // A call that has only a moment is not worth a long wait.
    return this.reply(seconds + Math.min(this.kit.graceSeconds, 25 * seconds));
  }

  close(reason: Stopped['reason']): void {
    this.closed = true;
    this.frame.remove();
    this.channel.port1.close();
    this.abandon(reason);
  }

  private reply(seconds: number): Promise<Reply> {
    const heard = (this.heard = { output: '', calls: 0 });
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
          if (data.isSpent) this.close('crash');
        } else this.close(/call stack|recursion/i.test(String(data?.crash)) ? 'stack' : 'crash');
      };
    }).finally(() => clearTimeout(timer));
  }
}
