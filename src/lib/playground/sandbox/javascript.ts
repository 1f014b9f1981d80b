import memory from '../javascript/memory.js?raw';
import requests from '../javascript/requests.js?raw';
import solution from '../javascript/solution.js?raw';
import spelled from '../javascript/spelled.js?raw';
import type { Reply } from '../protocol';
import worker from './javascript-worker.js?raw';
import { Runner } from './runner';
import { Sandbox } from './sandbox';

/** Runs JavaScript in the browser's own engine, which cannot stop itself, so there is no grace. */
export class JavaScript extends Runner {
  private sandbox: Sandbox | undefined;

  /** Code may leave globals, timers and changed prototypes behind, so each load has its own worker. */
  override ask(request: string, signal: AbortSignal, seconds?: number): Promise<Reply> {
    if (!signal.aborted && JSON.parse(request).fresh !== false) this.sandbox?.close('user');
    return super.ask(request, signal, seconds);
  }

  async start(): Promise<Sandbox | undefined> {
    if (!this.sandbox || this.sandbox.closed) {
      const given = { modules: [memory, requests, solution, spelled] };
      this.sandbox = new Sandbox({ worker, given, graceSeconds: 0 });
    }
    const { sandbox } = this;
    // It may be closed for a newer request before it is ready.
    return sandbox.ready.then(
      () => sandbox,
      () => undefined,
    );
  }
}
