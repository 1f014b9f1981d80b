import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState, type StateEffect } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { hangingIndent } from './indent';
import { marking } from './marks';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '700' },
]);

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

interface Options {
  code: string;
  label: string;
  onchange: (code: string) => void;
  onrun: () => void;
}

const grammar = new Compartment();

/** Python's is always at hand. One grammar serves both JavaScript and TypeScript. */
export async function grammarFor(isPython: boolean): Promise<StateEffect<unknown>> {
  if (isPython) return grammar.reconfigure(python());
  const { javascript } = await import('@codemirror/lang-javascript');
  return grammar.reconfigure(javascript({ typescript: true }));
}

/** A text with a history of its own. */
export function createState({ code, label, onchange, onrun }: Options): EditorState {
  const run = { key: 'Mod-Enter', run: (): boolean => (onrun(), true) };
  return EditorState.create({
    doc: code,
    extensions: [
      grammar.of(python()),
      indentUnit.of('    '),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      highlightActiveLine(),
      history(),
      marking,
      EditorView.lineWrapping,
      hangingIndent,
      syntaxHighlighting(colours),
      theme,
      keymap.of([run, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && onchange(state.doc.toString()),
      ),
    ],
  });
}
