import { isText, type Type } from '../analyse/type';
import { Grip, gripped, indented, spaced } from './code';
import type { Dialect, Routine } from './dialect';
import { NUMBERED } from './objects';

const IMPORTS = { bisect: ['bisect_left', 'bisect_right'], math: ['inf', 'isqrt'] };

const block = (head: string, body: string[]): string[] => [
  `${head}:`,
  ...indented(body.length > 0 ? body : ['pass']),
];

function typeName(type: Type): string {
  if (type.kind === 'list') return `list[${typeName(type.item)}]`;
  if (type.kind === 'number' && type.infinite) return 'float';
  return isText(type)
    ? 'str'
    : type.kind === 'truth'
      ? 'bool'
      : type.kind === 'mixed'
        ? 'object'
        : 'int';
}

const inner = ({ name, parameters, body }: Routine): string[] =>
  block(`def ${name}(${parameters.map((each) => each.name).join(', ')})`, body);

export const python: Dialect = {
  isTyped: false,
  hasWidths: false,
  hasClosures: true,
  reserved: `False None True and as assert async await break class continue def del elif else except finally for from
    global if import in is lambda nonlocal not or pass raise return try while with yield self sys inf isqrt print
    abs bin bool int len list max min ord range sorted sum ValueError bisect_left bisect_right reversed`,
  words: {
    and: 'and',
    or: 'or',
    not: 'not ',
    true: 'True',
    false: 'False',
    infinity: 'inf',
    wide: '',
    end: '',
    comment: '#',
    fail: 'raise ValueError($0)',
  },
  operations: {
    list: '[$*]',
    len: 'len($0)',
    item: '$0[$1]',
    slice: '$0[$1:$2]',
    rest: '$0[$1:]',
    in: '$1 in $0',
    'not in': '$1 not in $0',
    min: 'min($*)',
    max: 'max($*)',
    'min of': 'min($0)',
    'max of': 'max($0)',
    total: 'sum($0)',
    abs: 'abs($0)',
    int: 'int($0)',
    truth: 'bool($0)',
    ord: 'ord($0)',
    isqrt: 'isqrt($0)',
    popcount: 'bin($0).count("1")',
    members: 'members($0)',
    bisect_left: 'bisect_left($0, $1)',
    bisect_right: 'bisect_right($0, $1)',
    'from TreeNode': 'numbered($0)',
    sorted: 'sorted($0)',
    reversed: '$0[::-1]',
    append: '$0.append($1)',
    grown: '$0',
    last: '$0[-1]',
    pop: '$0.pop()',
    hasItems: '$0',
    has: '$1 in $0',
    lacks: '$1 not in $0',
    get: '$0[$1]',
    put: '$0[$1] = $2',
  },
  helpers: {
    members: `def members(bits):
    return [k for k in range(bits.bit_length()) if bits >> k & 1]`,
    numbered: NUMBERED.py,
  },
  objects: { TreeNode: 'TreeNode' },

  typeName,
  text: (value) => JSON.stringify(value),
  choice: (condition, then, otherwise) =>
    `${gripped(then, Grip.or)} if ${gripped(condition, Grip.or)} else ${otherwise.text}`,
  declare: (name, _, value) => (value === undefined ? [] : [`${name} = ${value}`]),
  growing: () => ['', '[]'],
  dictionary: () => ['', '{}'],
  array(sizes, value) {
    const empty = value.kind === 'truth' ? 'False' : isText(value) ? '""' : '0';
    const row = `[${empty}] * ${gripped(sizes[sizes.length - 1], Grip.prefix)}`;
    return [
      '',
      sizes.slice(0, -1).reduceRight((rows, size) => `[${rows} for _ in range(${size.text})]`, row),
    ];
  },
  keyType: () => '',
  key: (indexes) =>
    indexes.length > 1
      ? `(${indexes.map(({ text }) => text).join(', ')})`
      : gripped(indexes[0], Grip.sum),

  branches: (branches) =>
    branches.flatMap(({ test, body }, at) =>
      block(test ? `${at > 0 ? 'elif' : 'if'} ${test}` : 'else', body),
    ),
  count({ name }, { first, end, stride, direction }, body) {
    const step = direction > 0 ? stride.text : `-${gripped(stride, Grip.atom)}`;
    const parts =
      step !== '1'
        ? [first.text, end.text, step]
        : first.text === '0'
          ? [end.text]
          : [first.text, end.text];
    return block(`for ${name} in range(${parts.join(', ')})`, body);
  },
  each: ({ name }, list, body) => block(`for ${name} in ${list.text}`, body),
  repeat: (test, body) => block(`while ${test}`, body),

  file({ main, setup, routines, helpers, isRecursive, example }) {
    const parameters = [
      ...(example ? [] : ['self']),
      ...main.parameters.map(({ name, type, object }) => `${name}: ${object ?? typeName(type)}`),
    ];
    const body = spaced([setup, ...routines.map(inner), main.body]);
    const solution = block(
      `def ${main.name}(${parameters.join(', ')}) -> ${typeName(main.result)}`,
      body,
    );
    const call =
      example &&
      `print(${main.name}(${example.map(({ name, value }) => `${name}=${value}`).join(', ')}))`;
    const imports = [
      ...(isRecursive ? ['import sys'] : []),
      ...Object.entries(IMPORTS).flatMap(([module, names]) => {
        const used = names.filter((name) =>
          new RegExp(`\\b${name}\\b`).test(`${solution} ${call}`),
        );
        return used.length > 0 ? `from ${module} import ${used.join(', ')}` : [];
      }),
    ];
    const head = spaced([imports, isRecursive ? ['sys.setrecursionlimit(10**7)'] : []]);
    const rest = call ? [...solution, '', '', call] : block('class Solution', solution);
    const before = [head, ...helpers.map((helper) => helper.split('\n'))];
    return [...before.flatMap((lines) => (lines.length > 0 ? [...lines, '', ''] : [])), ...rest];
  },
};
