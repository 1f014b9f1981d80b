// Which language a paste is in. It is detected from the text, so that nothing need be downloaded first.

/** The languages that the playground runs, with their names. */
export const CODE_LANGUAGES = {
  python: 'Python',
  javascript: 'JavaScript',
  typescript: 'TypeScript',
};
export type CodeLanguage = keyof typeof CODE_LANGUAGES;

const PYTHON = /^[\s\u200b\d.:|]*(def\s+\w+\s*\(|class\s+\w+(\([\w., ]*\))?:)|= *lambda\b/m;
const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;
const SCRIPT = /\bfunction\b[\w$\s*]*\(|\b(const|let|var)\s+[\w$]+\s*[=:]|=>|\bclass \w+\s*\{/;
const TYPES = /[\w)]\s*:\s*(number|string|boolean|any)\b|<(number|string|boolean)\b/;
/** Their own signs come before those of JavaScript, some of which they share. */
const REFUSED = {
  'C++': /#include|\bvector\s*<|\bpublic\s*:|\bstd::|using namespace/,
  Java: /\b(public|private)\s+(static\s+)?(class|int|long|boolean|void|String)\b|\bnew int\[/,
};

/** Whether it has begun to define something in Python. */
export const hasPython = (code: string): boolean => PYTHON.test(code.replace(COMMENT, ''));

/** Whatever shows no sign of another language is taken for Python. */
export function languageOf(code: string): CodeLanguage {
  const bare = code.replace(COMMENT, '');
  if (hasPython(code) || !SCRIPT.test(bare.replace(/^\s*#.*|\s#\s.*/gm, ''))) return 'python';
  return TYPES.test(bare) ? 'typescript' : 'javascript';
}

/** The name of a language that the playground knows but does not run. */
export function refusedLanguageOf(code: string): keyof typeof REFUSED | undefined {
  if (hasPython(code) || !/[{;]\s*$/m.test(code)) return undefined;
  const bare = code.replace(COMMENT, '');
  return (['C++', 'Java'] as const).find((name) => REFUSED[name].test(bare));
}
