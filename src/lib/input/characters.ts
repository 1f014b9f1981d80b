/**
 * Plain characters for those that look the same: full-width forms, dashes, invisible marks.
 * NFKC is applied to full-width forms alone, because it would also turn 10² into 102.
 */
export function plainForms(text: string): string {
  return text
    .replace(/(?<=[,，])\u200b/g, ' ')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\uff01-\uff5e\ufe50-\ufe6b]/g, (character) => character.normalize('NFKC'))
    .replace(/[−‐‑‒–—]/g, '-')
    .replace(/[【〔]/g, '[')
    .replace(/[】〕]/g, ']')
    .replace(/\r\n?/g, '\n');
}

export function plainCharacters(text: string): string {
  return plainForms(text).trim();
}
