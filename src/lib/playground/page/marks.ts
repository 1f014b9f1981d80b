import { type EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Marks } from '../replay/figure';

export const showMarks = StateEffect.define<Marks | undefined>();

/** The current step's line, and its reads in their colours. */
export const marking = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, state, docChanged }) {
    const effect = effects.find((each) => each.is(showMarks));
    if (effect) return effect.value ? decorate(state, effect.value) : Decoration.none;
    return docChanged ? Decoration.none : decorations;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function decorate({ doc }: EditorState, { line, reads }: Marks): DecorationSet {
  const current = Decoration.line({ class: 'current', attributes: { 'aria-current': 'step' } });
  const spans = reads.flatMap((read) => {
    // The code may have been tidied before it ran, so a read is found by its text.
    const { from, text } = doc.line(Math.min(read.line, doc.lines));
    const near = text.indexOf(read.text, read.column);
    const at = near < 0 ? text.indexOf(read.text) : near;
    if (at < 0 || !read.tone) return [];
    return Decoration.mark({ class: `read ${read.tone}` }).range(
      from + at,
      from + at + read.text.length,
    );
  });
  const whole = line >= 1 && line <= doc.lines ? [current.range(doc.line(line).from)] : [];
  return Decoration.set([...whole, ...spans], true);
}
