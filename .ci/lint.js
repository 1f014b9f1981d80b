// Lints what ESLint cannot: Python with Ruff, and workflows with actionlint. `--write` formats.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { createLinter } from 'actionlint';

const list = (pattern) =>
  execSync(`git ls-files --cached --others --exclude-standard "${pattern}"`, { encoding: 'utf8' })
    .split('\n')
    .filter(Boolean);
const problems = [];

const settings = {
  'line-length': 100,
  'target-version': 'py314',
  lint: { select: ['E', 'F', 'W', 'I', 'B', 'UP', 'ANN'], ignore: ['ANN401', 'E501'] },
};
// The corpus has many a `class Solution` in a file, and LeetCode's imports and plain `zip`.
const CORPUS = { folder: 'tests/unit/playground/corpus/', allowed: ['F811', 'F821', 'B905'] };
const ruff = new Workspace(settings, PositionEncoding.Utf16);
for (const file of list('*.py')) {
  const source = readFileSync(file, 'utf8');
  for (const { code, message, start_location: at } of ruff.check(source)) {
    if (file.startsWith(CORPUS.folder) && CORPUS.allowed.includes(code)) continue;
    problems.push(`${file}:${at.row}: ${code} ${message}`);
  }
  // Formatting would move the marks that end the lines of a listing.
  if (file.startsWith('content/') || ruff.format(source) === source) continue;
  if (process.argv.includes('--write')) writeFileSync(file, ruff.format(source));
  else problems.push(`${file}: not formatted; run npm run format`);
}

const actionlint = await createLinter();
for (const file of list('.github/workflows/*')) {
  for (const { line, message } of actionlint(readFileSync(file, 'utf8'), file))
    problems.push(`${file}:${line}: ${message}`);
}

for (const problem of problems) console.error(problem);
process.exit(problems.length > 0 ? 1 : 0);
