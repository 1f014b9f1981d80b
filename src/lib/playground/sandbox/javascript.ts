import memory from '../javascript/memory.js?raw';
import requests from '../javascript/requests.js?raw';
import solution from '../javascript/solution.js?raw';
import spelled from '../javascript/spelled.js?raw';
import worker from './javascript-worker.js?raw';
import { Runner } from './runner';
import { Sandbox } from './sandbox';

/** Runs JavaScript in the browser's own engine, which cannot stop itself, so there is no grace. */
export class JavaScript extends Runner {
  private sandbox: Sandbox | undefined;

  async start(): Promise<Sandbox> {
    if (!this.sandbox || this.sandbox.closed) {
      const given = { modules: [memory, requests, solution, spelled] };
      this.sandbox = new Sandbox({ worker, given, graceSeconds: 0 });
    }
    const { sandbox } = this;
    await sandbox.ready;
    return sandbox;
  }
}
