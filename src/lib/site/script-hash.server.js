import { createHash } from 'node:crypto';

/**
 * What a Content-Security-Policy must list to let an inline script run. It is JavaScript because
 * svelte.config.js uses it too.
 * @param {string} script
 * @returns {`sha256-${string}`}
 */
export function scriptHash(script) {
  // The browser hashes the text after its HTML parser has evened out the line ends.
  return `sha256-${createHash('sha256').update(script.replaceAll('\r\n', '\n')).digest('base64')}`;
}
