// Runs the text that the Copy button gives. A lesson's listings are compiled together.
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

function inputFor(sources, calls) {
  return `${[calls.length, ...calls.flat().flatMap(asNumbers)].join(' ')}\n`.repeat(sources.length);
}

const rowsOf = (output) =>
  output
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));

/** Each `run` gives, for each source, its answer to each call as text. */
export const runners = {
  py: {
    needs: 'python3',
    async run(sources, entry, calls) {
      const main = `for args in ${JSON.stringify(calls)}: print(str(Solution().${entry}(*args)).lower(), end=" ")`;
      const outputs = sources.map((source) => execute('python3', ['-'], `${source}\n${main}`));
      return (await Promise.all(outputs)).flatMap(rowsOf);
    },
  },
  java: {
    needs: 'javac',
    async run(sources, entry, calls, folder) {
      const names = sources.map((_, k) => `listing${k}`);
      const files = names.map((name, k) => {
        const file = join(folder, name, 'Solution.java');
        mkdirSync(join(folder, name));
        writeFileSync(file, `package ${name}; ${sources[k]}`);
        return file;
      });
      const quickStart = '-XX:TieredStopAtLevel=1';
      const flags = [`-J${quickStart}`, '-Xlint:all', '-Werror', '-d', folder];
      await execute('javac', [...flags, here('Main.java'), ...files]);
      const args = [quickStart, '-cp', folder, 'Main', entry, ...names];
      return rowsOf(await execute('java', args, inputFor(sources, calls)));
    },
  },
  cpp: {
    needs: 'g++',
    async run(sources, entry, calls, folder) {
      const include = /^#include .*$/gm;
      const code = [
        ...sources.flatMap((source) => source.match(include) ?? []),
        ...sources.map((source, k) => `namespace listing${k} {\n${source.replace(include, '')}}`),
        `#include "${here('answer.hpp')}"`,
        'int main() {',
        ...sources.map((_, k) => `answer(&listing${k}::Solution::${entry});`),
        '}',
      ];
      const program = join(folder, 'main');
      const flags = ['-std=c++17', '-Wall', '-Werror', '-pedantic', '-D_GLIBCXX_ASSERTIONS'];
      await execute('g++', [...flags, '-x', 'c++', '-', '-o', program], code.join('\n'));
      return rowsOf(await execute(program, [], inputFor(sources, calls)));
    },
  },
  ts: {
    needs: process.execPath,
    async run(sources, entry, calls) {
      return sources.map((source) => {
        const code = ts.transpile(source, { target: 'es2022' });
        const solve = new Function(`${code}; return ${entry};`)();
        return calls.map((args) => String(solve(...structuredClone(args))));
      });
    },
  },
};
