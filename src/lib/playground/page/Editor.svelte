<script lang="ts">
  import type { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { scrollWithin } from '../../editor/basics';
  import { getLanguage } from '../../i18n/context';
  import { languageOf } from '../language';
  import type { Marks } from '../replay/figure';
  import { createState, grammarFor } from './editor';
  import { showMarks } from './marks';

  interface Props {
    draft: string;
    /** A link's code, shown in its place. It must never get into the history of the draft. */
    visiting: string | undefined;
    marks: Marks | undefined;
    onchange: (code: string) => void;
    onrun: () => void;
  }
  const { draft, visiting, marks, onchange, onrun }: Props = $props();
  const { t } = getLanguage();
  const code = $derived(visiting ?? draft);
  const isVisiting = $derived(visiting !== undefined);
  const isPython = $derived(languageOf(code) === 'python');

  let view: EditorView | undefined = $state.raw();
  /** The draft and its history, while a link's code is in the editor. */
  let shelved: EditorState | undefined;

  function stateOf(text: string): EditorState {
    const changed = (now: string): void => void (now !== code && onchange(now));
    return createState({ code: text, label: t('editor.label'), onchange: changed, onrun });
  }

  function attach(parent: HTMLElement): () => void {
    const editor = (view = untrack(() => new EditorView({ parent, state: stateOf(draft) })));
    return () => editor.destroy();
  }

  $effect(() => {
    if (!view) return;
    if (isVisiting !== Boolean(shelved)) {
      const next = shelved ?? stateOf(code);
      shelved = isVisiting ? view.state : undefined;
      view.setState(next);
    }
    // Code from elsewhere arrives as an edit, so Undo brings the reader's own back.
    if (view.state.doc.toString() !== code)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
  });

  $effect(() => {
    const [editor, wanted, wasVisiting] = [view, isPython, isVisiting];
    // Without its grammar the code is only coloured less well.
    grammarFor(wanted).then(
      (effects) =>
        wanted === isPython && wasVisiting === isVisiting && editor?.dispatch({ effects }),
      () => {},
    );
  });

  $effect(() => {
    if (!view) return;
    view.dispatch({ effects: showMarks.of(marks) });
    if (!marks?.line || marks.line > view.state.doc.lines) return;
    scrollWithin(view, view.state.doc.line(marks.line).from);
  });

  export function showLine(number: number): void {
    if (!view) return;
    const { from, to } = view.state.doc.line(Math.min(Math.max(1, number), view.state.doc.lines));
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  }
</script>

<div class="editor" data-testid="editor" {@attach attach}></div>

<style>
  .editor {
    flex: 1 1 auto;
    height: 20rem;
    min-height: 0;
    overflow: hidden;
  }
</style>
