/** @module-tag thorough */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exportSite } from '../../bin/export.js';

const COMMAND = 'bin/cell-by-cell.js';
const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'export-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves a copy of the package, which a test may change. */
async function serveCopy() {
  // npx keeps packages under a hidden folder, which must not hide the site.
  const copy = join(scratch(), '.npm');
  for (const part of ['bin', 'build', 'package.json'])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));

  // With few files allowed open, a leak shows soon.
  const script = 'ulimit -n 100 && exec "$0" "$1" serve --port 0';
  const server = spawn('sh', ['-c', script, process.execPath, join(copy, COMMAND)]);
  onTestFinished(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
    String(await once(server.stdout, 'data')),
  );
  return { url, port, site: join(copy, 'build') };
}

test('--help and --version', () => {
  expect(run('--help').stdout).toContain('cell-by-cell export DIR');
  expect(run('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
});

test.each([
  [['export'], 'not a whole command'],
  [['publish'], 'not a whole command'],
  [['serve', '--prot', '1'], '--prot'],
  [['serve', '--port', '8o'], '0 to 65535'],
  [['serve', '--host', ''], '--host needs'],
  [['export', 'README.md'], 'not a folder'],
])('%j fails and says why', (args, reason) => {
  expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
});

test('serve listens on loopback, has the 404 page, and names a port in use', async () => {
  const { url, port } = await serveCopy();
  expect(await (await fetch(`${url}zh-hans/target-sum/`)).text()).toContain('目标和');
  const missing = await fetch(`${url}nothing/here`);
  expect([missing.status, await missing.text()]).toEqual([
    404,
    expect.stringContaining('no page at this address'),
  ]);
  expect(run('serve', '--port', port).stderr).toContain(`Port ${port} is in use`);
});

test('serve finds a page by any of its addresses, and lets any origin read it', async () => {
  const { url } = await serveCopy();
  for (const ending of ['', '/', '/index.html']) {
    const page = await fetch(`${url}en/target-sum${ending}`);
    expect(page.headers.get('Access-Control-Allow-Origin')).toBe('*');
    expect(await page.text()).toBe(readFileSync('build/en/target-sum/index.html', 'utf8'));
  }
});

test('serve gives the bytes of a range, and refuses one that it cannot give', async () => {
  const { url } = await serveCopy();
  const file = readFileSync('build/favicon.svg', 'utf8');
  for (const [range, status, text] of [
    ['5-2', 416, expect.not.stringContaining('node_modules')],
    ['999999-', 416, expect.any(String)],
    ['2-5', 206, file.slice(2, 6)],
    ['-10', 206, file.slice(-10)],
  ]) {
    const reply = await fetch(`${url}favicon.svg`, { headers: { Range: `bytes=${range}` } });
    expect([reply.status, await reply.text()]).toEqual([status, text]);
  }
});

test('serve has the 404 page for a file removed since it started', async () => {
  const { url, site } = await serveCopy();
  rmSync(join(site, 'licenses.txt'));
  const reply = await fetch(`${url}licenses.txt`);
  expect([reply.status, await reply.text()]).toEqual([404, readFileSync('build/404.html', 'utf8')]);
  expect((await fetch(`${url}en/`)).status).toBe(200);
});

test('serve outlasts more cancelled downloads than it may have files open', async () => {
  const { url, site } = await serveCopy();
  const large = readdirSync(site, { recursive: true }).find((file) => file.endsWith('.wasm'));
  for (let count = 0; count < 200; count++) {
    const [download] = await once(get(url + large), 'response');
    expect(download.statusCode).toBe(200);
    download.destroy();
  }
});

test('export refuses a folder that is not its own', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'index.html'), 'mine');
  expect(run('export', folder).stderr).toContain('not an earlier export');
  expect(readdirSync(folder)).toEqual(['index.html']);
});

test('export replaces an earlier export, and keeps what the host added', () => {
  const folder = join(scratch(), 'new/site');
  expect(run('export', folder).status).toBe(0);
  writeFileSync(join(folder, 'CNAME'), 'mine');
  writeFileSync(join(folder, '_app/old.js'), '');
  appendFileSync(join(folder, '.cell-by-cell-export'), '\n_app/old.js');
  expect(run('export', folder).status).toBe(0);
  expect(
    ['CNAME', '_app/old.js', 'en/index.html'].map((file) => existsSync(join(folder, file))),
  ).toEqual([true, false, true]);
});

test('export writes through a link to a folder, again and again', () => {
  const [folder, link] = [scratch(), join(scratch(), 'link')];
  symlinkSync(folder, link);
  expect(run('export', link).stdout).toBe(`The site is in ${link}\n`);
  expect(run('export', link).status).toBe(0);
  expect(existsSync(join(folder, 'en/index.html'))).toBe(true);
});

test.each([
  ['file/site', 'file is not a folder.'],
  ['dangling', 'dangling is a link to gone, which does not exist.'],
  ['dangling/site', 'dangling is a link to gone, which does not exist.'],
  ['loop', 'loop: too many symbolic links encountered.'],
  ['long'.repeat(100), 'long: name too long.'],
])('export names what is in the way (%#)', (target, reason) => {
  const folder = scratch();
  writeFileSync(join(folder, 'file'), '');
  symlinkSync('gone', join(folder, 'dangling'));
  symlinkSync('loop', join(folder, 'loop'));
  const { status, stderr } = run('export', join(folder, target));
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
  expect(stderr).not.toMatch(/\bE[A-Z]{4,}\b/);
});

test('export says where it may not write', async () => {
  const folder = scratch();
  chmodSync(folder, 0o555);
  // Root may write anywhere.
  const user = process.geteuid();
  if (user === 0) process.seteuid('nobody');
  try {
    await expect(exportSite('build', join(folder, 'site'))).rejects.toThrow(
      `The export stopped at ${join(folder, 'site')}: permission denied.`,
    );
  } finally {
    process.seteuid(user);
  }
});

test.each([
  ['en', (path) => writeFileSync(path, 'mine')],
  ['licenses.txt', (path) => mkdirSync(path)],
])('export stops when the host has put something else in place of %s', (name, put) => {
  const folder = scratch();
  run('export', folder);
  rmSync(join(folder, name), { recursive: true });
  put(join(folder, name));
  expect(run('export', folder).stderr).toContain(`${name} is not from an export.`);
});
