// What the playground's editor and the whiteboard's have in common.
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { hangingIndent } from './indent';

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.84rem' },
  '&.cm-focused': { outline: '2px solid var(--focus)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { backgroundColor: 'var(--inset)', color: 'var(--muted)', border: 'none' },
  '.cm-line': { paddingLeft: 'calc(6px + var(--hang))', textIndent: 'calc(-1 * var(--hang))' },
  '.cm-activeLine': { backgroundColor: 'transparent' },
  '.cm-line.current': { backgroundColor: 'var(--marker)', boxShadow: 'inset 3px 0 var(--ink)' },
  '.read, .read *': { color: 'var(--tone)', fontWeight: '700' },
  '&.cm-focused .cm-activeLine:not(.current)': {
    backgroundColor: 'color-mix(in srgb, var(--ink) 6%, transparent)',
  },
});

export interface Editing {
  label: string;
  onchange: (text: string) => void;
  /** For Ctrl+Enter. */
  onrun: () => void;
}

export function basics({ label, onchange, onrun }: Editing): Extension {
  return [
    lineNumbers(),
    highlightActiveLine(),
    EditorView.lineWrapping,
    hangingIndent,
    theme,
    keymap.of([{ key: 'Mod-Enter', run: () => (onrun(), true) }]),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onchange(state.doc.toString()),
    ),
  ];
}

/** CodeMirror's own way of scrolling would move the page too. */
export function scrollWithin(view: EditorView, position: number): void {
  const { top, bottom } = view.lineBlockAt(position);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top - clientHeight / 2;
}
