#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { exportSite } from './export.js';
import { serveSite } from './serve.js';

const SITE = fileURLToPath(new URL('../build', import.meta.url));
const HELP = `Cell by Cell: dynamic programming, one cell at a time

Usage:
  cell-by-cell serve [--port N] [--host H]   Serve the site (127.0.0.1, port 4860)
  cell-by-cell export DIR                    Copy the site into a folder, for any file server
  cell-by-cell --help | --version`;

/** @returns {Promise<string>} what to tell the user */
async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: 'string', default: '4860' },
      host: { type: 'string', default: '127.0.0.1' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const [command, ...rest] = positionals;

  if (values.version)
    return JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version;
  if (values.help || !command) return HELP;
  if (command === 'serve' && rest.length === 0)
    return `Cell by Cell is at ${await serveSite(SITE, values)}`;
  if (command === 'export' && rest.length === 1)
    return `The site is in ${await exportSite(SITE, rest[0])}`;
  throw new Error(`"${positionals.join(' ')}" is not a whole command.\n\n${HELP}`);
}

main().then(console.log, (error) => {
  console.error(`cell-by-cell: ${error.message}`);
  process.exitCode = 1;
});
