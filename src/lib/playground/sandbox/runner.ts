import { type Reply, Stopped } from '../protocol';
import type { Sandbox } from './sandbox';

/** A stopped request may end by itself in this time, which saves starting Python again. */
const LAST_CHANCE_MS = 500;

/** Gives requests to a language's sandbox in turn, and starts another whenever one is closed. */
export abstract class Runner {
  private idle: Promise<unknown> = Promise.resolve();

  /** A sandbox that is ready, or undefined if none can be had. */
  abstract start(): Promise<Sandbox | undefined>;

  /** Throws Stopped if the signal aborts, a limit is passed or there is no sandbox. */
  ask(request: string, signal: AbortSignal, seconds?: number): Promise<Reply> {
    if (signal.aborted) return Promise.reject(new Stopped('user'));
    let running: Sandbox | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const reply = this.idle.then(async () => {
      const sandbox = await this.start();
      if (!sandbox || signal.aborted) throw new Stopped(signal.aborted ? 'user' : 'missing');
      return (running = sandbox).ask(request, seconds);
    });
    return new Promise((resolve, reject) => {
      function stop(): void {
        reject(new Stopped('user', running && { ...running.heard }));
        timer = setTimeout(() => running?.close('user'), LAST_CHANCE_MS);
      }
      signal.addEventListener('abort', stop);
      this.idle = reply.then(resolve, reject).then(() => {
        signal.removeEventListener('abort', stop);
        clearTimeout(timer);
        if (running?.closed) void this.start();
      });
    });
  }
}
