// Undo and Enter. The browser's own keys do the rest, and Tab leaves the editor.
// The query makes the bundler treat the package as a second module, and keep only these commands
// of it. Shared with the playground, it would bring 15 kB of support for programming languages.
import {
  history,
  historyKeymap,
  insertNewlineKeepIndent,
  selectAll,
} from '@codemirror/commands?few';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';

export const keys: Extension = [
  history(),
  keymap.of([
    { key: 'Enter', run: insertNewlineKeepIndent, shift: insertNewlineKeepIndent },
    { key: 'Mod-a', run: selectAll },
    ...historyKeymap,
  ]),
];
