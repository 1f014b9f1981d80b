import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const COMMAND = 'bin/cell-by-cell.js';
const run = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'export-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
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
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
    String(await once(server.stdout, 'data')),
  );
  expect(await (await fetch(`${url}zh-hans/target-sum/`)).text()).toContain('目标和');
  const missing = await fetch(`${url}nothing/here`);
  expect([missing.status, await missing.text()]).toEqual([
    404,
    expect.stringContaining('no page at this address'),
  ]);
  expect(run('serve', '--port', port).stderr).toContain(`Port ${port} is in use`);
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
