import { FOLDS } from '../expression';
import type { Span } from '../fault';
import type { Source } from './source';

export interface Coloured extends Span {
  style: 'keyword' | 'literal' | 'comment';
}

const STYLES: Record<string, Coloured['style']> = {
  Keyword: 'keyword',
  String: 'literal',
  Comment: 'comment',
};

/** The words of a text that have a colour, in order. The text may be half written. */
export function coloursOf(source: Source): Coloured[] {
  const coloured: Coloured[] = [];
  for (const cursor = source.tree.cursor(); cursor.next();) {
    const isFold = cursor.name === 'Name' && FOLDS.some((fold) => fold === source.plain(cursor));
    const style = isFold ? 'keyword' : STYLES[cursor.name];
    if (style) coloured.push({ ...source.spanOf(cursor), style });
  }
  return coloured;
}
