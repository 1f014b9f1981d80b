<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import type { Marks } from '../replay/figure';
  import { createEditor } from './editor';
  import { showMarks } from './marks';

  interface Props {
    code: string;
    marks: Marks | undefined;
    onchange: (code: string) => void;
    onrun: () => void;
  }
  const { code, marks, onchange, onrun }: Props = $props();
  const { t } = getLanguage();

  let view: EditorView | undefined = $state.raw();

  function attach(parent: HTMLElement): () => void {
    const label = t('editor.label');
    const changed = (text: string): void => void (text !== code && onchange(text));
    const editor = (view = untrack(() =>
      createEditor({ parent, code, label, onchange: changed, onrun }),
    ));
    return () => editor.destroy();
  }

  // Code from elsewhere arrives as an edit, so Undo brings the reader's own back.
  $effect(() => {
    if (view && view.state.doc.toString() !== code) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
    }
  });

  $effect(() => {
    if (!view) return;
    view.dispatch({ effects: showMarks.of(marks) });
    if (!marks?.line || marks.line > view.state.doc.lines) return;
    // CodeMirror's own way of scrolling would move the page too.
    const { top, bottom } = view.lineBlockAt(view.state.doc.line(marks.line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 2;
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
