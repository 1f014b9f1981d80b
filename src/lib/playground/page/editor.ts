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
import { keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basics, type Editing } from '../../editor/basics';
import { marking } from './marks';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '700' },
]);

const grammar = new Compartment();

/** Python's is always at hand. One grammar serves both JavaScript and TypeScript. */
export async function grammarFor(isPython: boolean): Promise<StateEffect<unknown>> {
  if (isPython) return grammar.reconfigure(python());
  const { javascript } = await import('@codemirror/lang-javascript');
  return grammar.reconfigure(javascript({ typescript: true }));
}

/** A text with a history of its own. */
export function createState({ code, ...editing }: Editing & { code: string }): EditorState {
  return EditorState.create({
    doc: code,
    extensions: [
      grammar.of(python()),
      indentUnit.of('    '),
      indentOnInput(),
      bracketMatching(),
      marking,
      syntaxHighlighting(colours),
      basics(editing),
      history(),
      keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
    ],
  });
}
