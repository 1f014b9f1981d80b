// Small changes that make a right solution wrong.
const MUTATIONS = [
  [/ \+ /g, ' - '],
  [/ - /g, ' + '],
  [/ [+-] 1\b/g, ''],
  [/\bmax\b/g, 'min'],
  [/\bmin\b/g, 'max'],
  [/ >= /g, ' > '],
  [/ > /g, ' >= '],
  [/ \+= /g, ' = '],
  [/(?<=return |= |: |\[)1(?=$|[\]}])/gm, '0'],
  [/(?<=return |\[)0(?=$|\] \*)/gm, '1'],
  [/\b(self\.)?(nums|a)\[[ija]\]/g, '0'],
  [/\[j\]/g, '[i]'],
  [/\(i, total\)/g, '(0, total)'],
];

export function* mutants(source, more = []) {
  for (const [pattern, replacement] of [...MUTATIONS, ...more]) {
    for (const { 0: text, index } of source.matchAll(pattern))
      yield source.slice(0, index) + replacement + source.slice(index + text.length);
  }
}
