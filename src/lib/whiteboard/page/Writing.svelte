<!-- A board's editor, and under it what is wrong with its text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Span } from '../../notation/fault';
  import FaultNote from '../faults/FaultNote.svelte';
  import type { Typing } from '../typing.svelte';
  import Editor from './Editor.svelte';

  interface Props {
    typing: Typing;
    /** Until the board has its text, only the editor's place is kept. */
    isReady?: boolean;
    /** For Ctrl+Enter. */
    onrun: () => void;
    /** Buttons. They stand above the fault, which would move them as it comes and goes. */
    children?: Snippet;
  }
  const { typing, isReady = true, onrun, children }: Props = $props();
  const { board, told, marks, current } = $derived(typing);

  let editor: Editor | undefined = $state();

  export function select(span: Span): void {
    editor?.select(span);
  }
</script>

<div class="text">
  {#if isReady}
    <Editor
      text={board.text}
      {marks}
      {current}
      onchange={(text) => typing.edit(text)}
      {onrun}
      bind:this={editor}
    />
  {/if}
</div>
{@render children?.()}
{#if told && told.key !== 'empty'}
  <div role="alert"><FaultNote fault={told} text={board.text} onshow={select} /></div>
{/if}

<style>
  .text {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: var(--least-text, 8rem);
  }
  [role='alert'] {
    margin: 0.5rem;
    font-size: 0.88rem;
    line-height: 1.45;
  }
  @media screen and (max-width: 1100px) {
    .text {
      max-height: 60svh;
    }
  }
</style>
