// Runs programs that print their own answer. All those of a language are compiled together.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { execute } from '../listings/runners';

/** Each gives all that the programs print, in order. */
export const printedBy = {
  py: (sources) =>
    execute(
      'python3',
      ['-c', 'import json, sys\nfor source in json.load(sys.stdin): exec(source, {})'],
      JSON.stringify(sources),
    ),

  async java(sources, folder) {
    const files = sources.map((source, k) => {
      mkdirSync(join(folder, `p${k}`));
      const file = join(folder, `p${k}`, 'Solution.java');
      writeFileSync(
        file,
        `package p${k}; ${source.replace('class Solution', 'public class Solution')}`,
      );
      return file;
    });
    const calls = sources.map((_, k) => `p${k}.Solution.main(args);`).join('\n');
    const all = join(folder, 'All.java');
    writeFileSync(all, `class All { public static void main(String[] args) { ${calls} } }`);
    await execute('javac', ['-encoding', 'UTF-8', '-d', folder, all, ...files]);
    return execute('java', ['-cp', folder, 'All']);
  },

  async cpp(sources, folder) {
    const include = /^#include .*$/gm;
    const code = [
      ...new Set(sources.flatMap((source) => source.match(include) ?? [])),
      ...sources.map(
        (source, k) =>
          `namespace p${k} {\n${source.replace(include, '').replace('int main()', 'void run()')}}`,
      ),
      `int main() { ${sources.map((_, k) => `p${k}::run();`).join('\n')} }`,
    ];
    const [file, program] = [join(folder, 'main.cpp'), join(folder, 'main')];
    writeFileSync(file, code.join('\n'));
    // With -ftrapv, a sum that overflows stops the program.
    const flags = ['-std=c++17', '-pedantic-errors', '-ftrapv', '-D_GLIBCXX_ASSERTIONS'];
    await execute('g++', [...flags, file, '-o', program]);
    return execute(program, []);
  },

  async ts(sources, folder) {
    const files = sources.map((source, k) => {
      writeFileSync(join(folder, `p${k}.ts`), `${source}export {};`);
      return join(folder, `p${k}.ts`);
    });
    const options = { strict: true, target: ts.ScriptTarget.ES2022, types: [], skipLibCheck: true };
    // A random expression may compare two constants, which TypeScript calls a mistake (2367).
    const faults = ts
      .getPreEmitDiagnostics(ts.createProgram(files, options))
      .filter(({ code }) => code !== 2367);
    if (faults.length > 0)
      throw new Error(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
    const lines = [];
    for (const source of sources)
      new Function('console', ts.transpile(source, options))({ log: (line) => lines.push(line) });
    return lines.join('\n');
  },
};
