<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { createEditor } from './editor';

  const {
    code,
    onchange,
    onrun,
  }: { code: string; onchange: (code: string) => void; onrun: () => void } = $props();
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
    height: 20rem;
    min-height: 8rem;
    overflow: hidden;
    border-block: 1px solid var(--line);
    resize: vertical;
  }
</style>
