/** What a line never splits: a Chinese character or a run of others, with its punctuation. */
const UNBROKEN =
  /[（「“]*(?:\p{sc=Han}|[^\s\p{sc=Han}（「“，。、：；？！）」”]+)?[，。、：；？！）」”]*\s*/gu;

/** Breaks a caption into lines. A number stays whole, with its sign. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  for (const [piece] of text.matchAll(UNBROKEN)) {
    const line = lines[lines.length - 1];
    if (line && piece && !fits((line + piece).trimEnd())) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}
