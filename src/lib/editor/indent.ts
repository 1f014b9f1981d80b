import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { countColumn, type EditorState } from '@codemirror/state';

const HANG = 2;
/** Past this, a phone would have no room left for the code. */
const FURTHEST = '35vw';

/** Indents the rest of a wrapped line too, so that Python's blocks keep their shape. */
export const hangingIndent = EditorView.decorations.compute(['doc'], decorate);

function decorate({ doc, tabSize }: EditorState): DecorationSet {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const indent = countColumn(text, tabSize, text.length - text.trimStart().length);
      const style = `--hang: min(${indent + HANG}ch, ${FURTHEST})`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
}
