// Runs the text that the Copy button gives. All the listings of a language are compiled together.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';

export const here = (file) => join(import.meta.dirname, file);

export async function execute(command, args, input = '') {
  const running = promisify(execFile)(command, args, { maxBuffer: 2 ** 26, timeout: 50_000 });
  // A program that ends before it has read its input is judged by its exit status.
  running.child.stdin.on('error', () => {}).end(input);
  return (await running).stdout;
}

/** Each input as a list of arguments. A field that holds characters becomes a string. */
export function callsOf(cases) {
  const fields = Object.keys(cases[0]);
  const texts = fields.filter((field) =>
    cases.some((input) => typeof input[field][0] === 'string'),
  );
  return cases.map((input) =>
    fields.map((field) => {
      const value = input[field];
      if (texts.includes(field)) return value.join('');
      return typeof value === 'bigint' ? Number(value) : value;
    }),
  );
}

/** For Java and C++: a list is its length and then its items, and a string is a list of codes. */
function asNumbers(value) {
  if (typeof value === 'string') return asNumbers([...value].map((each) => each.codePointAt(0)));
  return Array.isArray(value) ? [value.length, ...value.flatMap(asNumbers)] : [value];
}

function inputFor(jobs) {
  return jobs
    .map(({ calls }) => [calls.length, ...calls.flat().flatMap(asNumbers)].join(' '))
    .join('\n');
}

/** A tab ends each answer, and a new line ends each job. */
const rowsOf = (output) =>
  output
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t').slice(0, -1));

const PYTHON_TEXT = `
def as_text(answer):
    if isinstance(answer, (list, tuple)):
        return ",".join(map(as_text, answer))
    return str(answer).lower() if isinstance(answer, bool) else str(answer)
`;

/** Each `run` gives, for each `{ source, entry, calls }`, its answer to each call as `String` writes it. */
export const runners = {
  py: {
    needs: 'python3',
    async run(jobs) {
      const rows = [];
      for (const { source, entry, calls } of jobs) {
        const main = `for args in ${JSON.stringify(calls)}: print(as_text(Solution().${entry}(*args)), end="\\t")\nprint()`;
        rows.push(...rowsOf(await execute('python3', ['-'], `${source}${PYTHON_TEXT}\n${main}`)));
      }
      return rows;
    },
  },
  java: {
    needs: 'javac',
    async run(jobs, folder) {
      const names = jobs.map((_, k) => `listing${k}`);
      const files = names.map((name, k) => {
        const file = join(folder, name, 'Solution.java');
        mkdirSync(join(folder, name));
        writeFileSync(file, `package ${name}; ${jobs[k].source}`);
        return file;
      });
      const quickStart = '-XX:TieredStopAtLevel=1';
      const flags = [`-J${quickStart}`, '-Xlint:all', '-Werror', '-d', folder];
      await execute('javac', [...flags, here('Main.java'), ...files]);
      const args = [
        quickStart,
        '-cp',
        folder,
        'Main',
        ...names.map((name, k) => `${name}.${jobs[k].entry}`),
      ];
      return rowsOf(await execute('java', args, inputFor(jobs)));
    },
  },
  cpp: {
    needs: 'g++',
    async run(jobs, folder) {
      const sources = jobs.map(({ source }) => source);
      const include = /^#include .*$/gm;
      const code = [
        ...sources.flatMap((source) => source.match(include) ?? []),
        ...sources.map((source, k) => `namespace listing${k} {\n${source.replace(include, '')}}`),
        `#include "${here('answer.hpp')}"`,
        'int main() {',
        ...jobs.map(({ entry }, k) => `answer(&listing${k}::Solution::${entry});`),
        '}',
      ];
      const program = join(folder, 'main');
      const flags = ['-std=c++17', '-Wall', '-Werror', '-pedantic', '-D_GLIBCXX_ASSERTIONS'];
      await execute('g++', [...flags, '-x', 'c++', '-', '-o', program], code.join('\n'));
      return rowsOf(await execute(program, [], inputFor(jobs)));
    },
  },
  ts: {
    needs: process.execPath,
    async run(jobs) {
      return jobs.map(({ source, entry, calls }) => {
        const code = ts.transpile(source, { target: 'es2022' });
        const solve = new Function(`${code}; return ${entry};`)();
        return calls.map((args) => String(solve(...structuredClone(args))));
      });
    },
  },
};
