// A text with its syntax tree. Meaning and colours are both read from this.
import type { SyntaxNode, Tree } from '@lezer/common';
import { type Fault, pastLimit, type Span } from '../fault';
import { LIMITS } from '../limits';
import { parser } from './notation.grammar';
import { type Tidied, tidy } from './tidy';

export class Source {
  readonly tree: Tree;
  /** What is known to be wrong before the tree is looked at. */
  readonly fault: Fault | undefined;
  private readonly tidied: Tidied;

  constructor(readonly text: string) {
    const isLong = text.length > LIMITS.characters;
    const excess = { from: LIMITS.characters, to: text.length };
    this.tidied = tidy(isLong ? '' : text);
    this.fault = isLong ? pastLimit('characters', excess) : this.tidied.fault;
    try {
      this.tree = parser.parse(this.fault?.isLimit ? '' : this.tidied.code);
    } catch {
      // Lezer builds its tree by recursion, and thousands of operators in a row overflow the stack.
      this.fault = pastLimit('depth', { from: 0, to: text.length });
      this.tree = parser.parse('');
    }
  }

  get code(): string {
    return this.tidied.code;
  }

  /** Where a piece of the tidied code is in the text. */
  spanOf({ from, to }: Span): Span {
    const { origins } = this.tidied;
    const start = origins[from]?.from ?? this.text.length;
    return { from: start, to: to > from ? origins[to - 1].to : start };
  }

  /** A piece in plain characters. */
  plain({ from, to }: Span): string {
    return this.code.slice(from, to);
  }

  /** A piece as it was typed. */
  typed(piece: Span): string {
    const { from, to } = this.spanOf(piece);
    return this.text.slice(from, to);
  }
}

export function childrenOf(parent: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling)
    if (child.name !== 'Comment') children.push(child);
  return children;
}

/** Its children, but for words such as `if` and `in`. */
export function operandsOf(parent: SyntaxNode): SyntaxNode[] {
  return childrenOf(parent).filter(({ name }) => name !== 'Keyword');
}
