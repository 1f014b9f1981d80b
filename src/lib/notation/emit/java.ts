import { isWide, type Type } from '../analyse/type';
import { Fault } from '../fault';
import { block, braces, countingLoop, declareTyped, letterLiteral, WORDS } from './braces';
import { spaced } from './code';
import type { Dialect, Routine } from './dialect';
import { NUMBERED } from './objects';

const NAMES = { truth: 'boolean', letter: 'char', text: 'String', none: 'int' };
const BOXES: Record<string, string> = {
  int: 'Integer',
  long: 'Long',
  boolean: 'Boolean',
  char: 'Character',
};

function typeName(type: Type): string {
  if (type.kind === 'mixed') throw new Fault('code.mixed');
  if (type.kind === 'list') return `${typeName(type.item)}[]`;
  return type.kind === 'number' ? (isWide(type) ? 'long' : 'int') : NAMES[type.kind];
}

const boxed = (type: Type): string => BOXES[typeName(type)] ?? typeName(type);

function method(access: string, { name, parameters, result, body }: Routine): string[] {
  const typed = parameters
    .map((each) => `${each.object ?? typeName(each.type)} ${each.name}`)
    .join(', ');
  return block(
    `${access} ${result.kind === 'none' ? 'void' : typeName(result)} ${name}(${typed})`,
    body,
  );
}

/** With its type put in, a helper may have `new int[][n]` for `new int[n][]`, or `List<int>`. */
const mended = (helper: string): string[] =>
  helper
    .replace(/new (\w+)((?:\[\])+)(\[[^\]]+\])/g, 'new $1$3$2')
    .replace(/List<(\w+)>/, (_, name: string) => `List<${BOXES[name] ?? name}>`)
    .split('\n');

export const java: Dialect = {
  ...braces,
  hasWidths: true,
  hasClosures: false,
  largest: 2n ** 63n - 1n,
  reserved: `abstract assert boolean break byte case catch char class const continue default do double else enum extends
    final finally float goto implements import instanceof int interface long native new null package private protected
    public record return short static strictfp super switch synchronized this throw throws transient try var void
    volatile while yield _ Arrays BitSet INF Integer List Long Math Objects Solution String System args main wait notify equals`,
  words: { ...WORDS, infinity: 'INF', wide: 'L', fail: 'throw new IllegalStateException($0)' },
  operations: {
    '//': 'Math.floorDiv($0, $1)',
    '%': 'Math.floorMod($0, $1)',
    '**': 'power($0, $1)',
    '+.infinite': 'add($0, $1)',
    '*.infinite': 'times($0, $1)',
    '+.list': 'joined($0, $1)',
    '*.list': 'repeated($0, $1)',
    '*.text': '$0.repeat(Math.max(0, $1))',
    'order.text': '$0.compareTo($1)',
    'order.list': 'Arrays.compare($0, $1)',
    'equal.text': '$0.equals($1)',
    'equal.list': 'Objects.deepEquals($0, $1)',
    widen: '(long) $0',
    narrow: '(int) $0',
    'int.truth': '($0 ? 1 : 0)',
    'int.letter': 'Character.getNumericValue($0)',
    'int.text': 'Long.parseLong($0.trim())',
    spell: 'String.valueOf($0)',
    list: 'new $R {$*}',
    'len.list': '$0.length',
    'len.text': '$0.length()',
    'item.list': '$0[$1]',
    'item.text': '$0.charAt($1)',
    slice: 'slice($0, $1, $2)',
    'slice.text': 'piece($0, $1, $2)',
    'in.text': '$0.contains($1)',
    in: 'contains($0, $1)',
    min: 'Math.min($0, $1)',
    max: 'Math.max($0, $1)',
    total: 'sumOf($0)',
    abs: 'Math.abs($0)',
    'ord.letter': '(int) $0',
    'ord.text': '$0.codePointAt(0)',
    isqrt: '(int) Math.sqrt($0)',
    popcount: 'Long.bitCount($0)',
    members: 'members($0)',
    bisect_left: 'bisect($0, $1, false)',
    bisect_right: 'bisect($0, $1, true)',
    'from TreeNode': 'numbered($0)',
    'from List<String>': '$0.toArray(new String[0])',
    'from List<List<Integer>>': 'asArrays($0)',
    sorted: 'sorted($0)',
    'sorted.rows': 'sortedRows($0)',
    reversed: 'reversed($0)',
    'reversed.text': 'new StringBuilder($0).reverse().toString()',
    letters: '$0.toCharArray()',
    append: '$0.add($1)',
    grown: 'toArray($0, new $R {})',
    last: '$0.get($0.size() - 1)',
    pop: '$0.remove($0.size() - 1)',
    hasItems: '!$0.isEmpty()',
    has: '$0.containsKey($1)',
    get: '$0.get($1)',
    // Two boxed numbers would be compared as objects.
    'unboxed.number': '$0.get($1).longValue()',
    put: '$0.put($1, $2)',
  },
  helpers: {
    add: `private static long add(long a, long b) {
    return Math.abs(a) == INF ? a : Math.abs(b) == INF ? b : a + b;
}`,
    times: `private static long times(long a, long b) {
    return Math.abs(a) == INF || Math.abs(b) == INF ? Long.signum(a) * Long.signum(b) * INF : a * b;
}`,
    power: `private static long power(long base, long exponent) {
    return exponent == 0 ? 1 : (exponent % 2 == 1 ? base : 1) * power(base * base, exponent / 2);
}`,
    sumOf: `private static long sumOf($T[] items) {
    long total = 0;
    for ($T item : items) total += item;
    return total;
}`,
    piece: `private static String piece(String text, int from, int to) {
    int end = Math.min(to, text.length());
    return text.substring(Math.min(from, end), end);
}`,
    slice: `private static $T[] slice($T[] items, int from, int to) {
    int end = Math.min(to, items.length);
    return Arrays.copyOfRange(items, Math.min(from, end), end);
}`,
    joined: `private static $T[] joined($T[] first, $T[] second) {
    $T[] all = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, all, first.length, second.length);
    return all;
}`,
    repeated: `private static $T[] repeated($T[] items, int times) {
    $T[] all = new $T[items.length * Math.max(0, times)];
    for (int at = 0; at < all.length; at++) all[at] = items[at % items.length];
    return all;
}`,
    contains: `private static boolean contains($T[] items, $T wanted) {
    for ($T item : items) if (Objects.deepEquals(item, wanted)) return true;
    return false;
}`,
    members: `private static int[] members(long bits) {
    return BitSet.valueOf(new long[] {bits}).stream().toArray();
}`,
    bisect: `private static int bisect($T[] items, long wanted, boolean afterEqual) {
    int low = 0, high = items.length;
    while (low < high) {
        int middle = (low + high) / 2;
        if (items[middle] < wanted || (afterEqual && items[middle] == wanted)) low = middle + 1;
        else high = middle;
    }
    return low;
}`,
    numbered: NUMBERED.java,
    asArrays: `private static int[][] asArrays(List<List<Integer>> lists) {
    int[][] rows = new int[lists.size()][];
    for (int i = 0; i < rows.length; i++) {
        rows[i] = lists.get(i).stream().mapToInt(Integer::intValue).toArray();
    }
    return rows;
}`,
    sorted: `private static $T[] sorted($T[] items) {
    $T[] copy = items.clone();
    Arrays.sort(copy);
    return copy;
}`,
    sortedRows: `private static $T[] sortedRows($T[] rows) {
    $T[] copy = rows.clone();
    Arrays.sort(copy, Arrays::compare);
    return copy;
}`,
    reversed: `private static $T[] reversed($T[] items) {
    $T[] copy = items.clone();
    for (int at = 0; at < copy.length; at++) copy[at] = items[items.length - 1 - at];
    return copy;
}`,
    toArray: `private static $T[] toArray(List<$T> items, $T[] like) {
    $T[] all = Arrays.copyOf(like, items.size());
    for (int at = 0; at < all.length; at++) all[at] = items.get(at);
    return all;
}`,
  },
  objects: {
    TreeNode: 'TreeNode',
    'List<String>': 'List<String>',
    'List<List<Integer>>': 'List<List<Integer>>',
  },

  typeName,
  text: (value, isLetter) => (isLetter ? letterLiteral(value) : JSON.stringify(value)),
  declare: declareTyped,
  growing: (item) => [`List<${boxed(item)}>`, 'new ArrayList<>()'],
  dictionary: (keyType, value) => [`Map<${keyType}, ${boxed(value)}>`, 'new HashMap<>()'],
  array: (sizes, value) => [
    typeName(value) + '[]'.repeat(sizes.length),
    `new ${typeName(value)}${sizes.map(({ text }) => `[${text}]`).join('')}`,
  ],
  keyType: (index, count) => (count > 1 ? `List<${boxed(index)}>` : boxed(index)),
  key: (indexes) =>
    indexes.length > 1 ? `List.of(${indexes.map(({ text }) => text).join(', ')})` : indexes[0].text,

  count: ({ name, type }, counting, body) => countingLoop(typeName(type), name, counting, body),
  each: ({ name, type }, list, body) =>
    block(`for (${typeName(type)} ${name} : ${list.text})`, body),

  file({ main, setup, routines, fields, helpers, example }) {
    const call = `new Solution().${main.name}(${example?.map(({ name }) => name).join(', ')})`;
    const shown =
      main.result.kind === 'list' ? `Arrays.deepToString(new Object[] {${call}})` : call;
    const inputs = example?.flatMap(({ name, type, value }) =>
      declareTyped(name, typeName(type), value, false),
    );
    const members = [
      method('public', { ...main, body: spaced([setup, main.body]) }),
      ...routines.map((each) => method('private', each)),
      ...helpers.map(mended),
      inputs
        ? block('public static void main(String[] args)', [
            ...inputs,
            `System.out.println(${shown});`,
          ])
        : [],
    ];
    const infinity = /\bINF\b/.test(String(members))
      ? ['private static final long INF = Long.MAX_VALUE;']
      : [];
    const body = spaced([[...infinity, ...fields.map((field) => `private ${field}`)], ...members]);
    const imports = /\b(Arrays|BitSet|List|Map|Objects)\b/.test(String(body))
      ? ['import java.util.*;']
      : [];
    return spaced([imports, block('class Solution', body)]);
  },
};
