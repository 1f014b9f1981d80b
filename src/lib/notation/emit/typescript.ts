import { isText, type Type } from '../analyse/type';
import { Fault } from '../fault';
import { block, braces, countingLoop, WORDS } from './braces';
import { spaced } from './code';
import type { Dialect, Routine } from './dialect';
import { NUMBERED } from './objects';

function typeName(type: Type): string {
  if (type.kind === 'mixed') throw new Fault('code.mixed');
  if (type.kind === 'list') return `${typeName(type.item)}[]`;
  return isText(type) ? 'string' : type.kind === 'truth' ? 'boolean' : 'number';
}

function routine({ name, parameters, result, body }: Routine): string[] {
  const typed = parameters
    .map((each) => `${each.name}: ${each.object ?? typeName(each.type)}`)
    .join(', ');
  return block(
    `function ${name}(${typed}): ${result.kind === 'none' ? 'void' : typeName(result)}`,
    body,
  );
}

export const typescript: Dialect = {
  ...braces,
  hasWidths: false,
  hasClosures: true,
  largest: BigInt(Number.MAX_SAFE_INTEGER),
  reserved: `arguments await break case catch class const continue debugger default delete do else enum eval export
    extends finally function implements import instanceof interface let new null package private protected public
    static super switch this throw try typeof undefined var void while with yield Array BigInt Error Infinity Map
    Math Number console`,
  words: { ...WORDS, infinity: 'Infinity', wide: '', fail: 'throw new Error($0)' },
  operations: {
    '//': 'Math.floor($0 / $1)',
    '%': 'mod($0, $1)',
    'product%': 'Number((BigInt($0) * BigInt($1)) % BigInt($2))',
    '+.list': '$0.concat($1)',
    '*.list': 'Array.from({ length: $1 }, () => $0).flat()',
    '*.text': '$0.repeat(Math.max(0, $1))',
    'order.list': 'compare($0, $1)',
    list: '[$*]',
    empty: '([] as $R)',
    len: '$0.length',
    item: '$0[$1]',
    slice: '$0.slice($1, $2)',
    rest: '$0.slice($1)',
    in: '$0.includes($1)',
    'in.rows': '$0.some((row) => compare(row, $1) === 0)',
    min: 'Math.min($*)',
    max: 'Math.max($*)',
    total: '$0.reduce((a, b) => a + b, 0)',
    abs: 'Math.abs($0)',
    int: 'Number($0)',
    ord: '$0.charCodeAt(0)',
    isqrt: 'Math.floor(Math.sqrt($0))',
    popcount: 'popcount($0)',
    members: 'members($0)',
    bisect_left: 'bisect($0, $1, false)',
    bisect_right: 'bisect($0, $1, true)',
    'from TreeNode': 'numbered($0)',
    sorted: '[...$0].sort(compare)',
    'sorted.numbers': '$0.slice().sort((a, b) => a - b)',
    'reversed.list': '[...$0].reverse()',
    'reversed.text': '[...$0].reverse().join("")',
    append: '$0.push($1)',
    grown: '$0',
    last: '$0[$0.length - 1]',
    pop: '$0.pop()',
    hasItems: '$0.length > 0',
    has: '$0.has($1)',
    get: '$0.get($1)!',
    put: '$0.set($1, $2)',
  },
  helpers: {
    mod: `function mod(a: number, b: number): number {
    return ((a % b) + b) % b;
}`,
    popcount: `function popcount(bits: number): number {
    return bits.toString(2).replaceAll("0", "").length;
}`,
    members: `function members(bits: number): number[] {
    return [...bits.toString(2)].reverse().flatMap((bit, k) => (bit === "1" ? [k] : []));
}`,
    bisect: `function bisect<T>(items: T[], wanted: T, afterEqual: boolean): number {
    let low = 0, high = items.length;
    while (low < high) {
        const middle = (low + high) >> 1;
        if (items[middle] < wanted || (afterEqual && items[middle] === wanted)) low = middle + 1;
        else high = middle;
    }
    return low;
}`,
    numbered: NUMBERED.ts,
    compare: `function compare<T>(a: T, b: T): number {
    if (!Array.isArray(a) || !Array.isArray(b)) return a < b ? -1 : a > b ? 1 : 0;
    for (let at = 0; at < a.length && at < b.length; at++) {
        const order = compare(a[at], b[at]);
        if (order !== 0) return order;
    }
    return a.length - b.length;
}`,
  },
  objects: { TreeNode: 'TreeNode | null' },

  typeName,
  text: (value) => JSON.stringify(value),
  declare(name, type, value, changes) {
    // Without its type, an empty list or a constant would be taken too narrowly.
    const isPlain = value !== undefined && !/^(\[\]|-?\d+$|"|true$|false$)/.test(value);
    const annotation =
      isPlain || (changes && value !== undefined && value !== '[]') ? '' : `: ${type}`;
    return [
      `${changes ? 'let' : 'const'} ${name}${annotation}${value === undefined ? '' : ` = ${value}`};`,
    ];
  },
  growing: (item) => [`${typeName(item)}[]`, '[]'],
  dictionary: (keyType, value) => ['', `new Map<${keyType}, ${typeName(value)}>()`],
  array(sizes, value) {
    const empty = value.kind === 'truth' ? 'false' : isText(value) ? '""' : '0';
    const row = `new Array<${typeName(value)}>(${sizes[sizes.length - 1].text}).fill(${empty})`;
    return [
      '',
      sizes
        .slice(0, -1)
        .reduceRight((rows, size) => `Array.from({ length: ${size.text} }, () => ${rows})`, row),
    ];
  },
  keyType: (_, count) => (count > 1 ? 'string' : 'number'),
  key: (indexes) =>
    indexes.length > 1
      ? `\`${indexes.map(({ text }) => `\${${text}}`).join(',')}\``
      : indexes[0].text,

  count: ({ name }, counting, body) => countingLoop('let', name, counting, body),
  each: ({ name }, list, body) => block(`for (const ${name} of ${list.text})`, body),

  file({ main, setup, routines, helpers, example }) {
    const solution = routine({
      ...main,
      body: spaced([setup, ...routines.map(routine), main.body]),
    });
    const call = example
      ? [`console.log(${main.name}(${example.map(({ value }) => value).join(', ')}));`]
      : [];
    return spaced([solution, ...helpers.map((helper) => helper.split('\n')), call]);
  },
};
