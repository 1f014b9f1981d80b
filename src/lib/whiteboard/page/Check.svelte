<!-- A problem's statement and inputs, and the button that checks a recurrence against it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import type { Span } from '../../notation/fault';
  import type { Board } from '../board.svelte';
  import CheckButton from '../verdict/CheckButton.svelte';
  import { Checker } from '../verdict/checker.svelte';
  import Verdict from '../verdict/Verdict.svelte';
  import Inputs from './Inputs.svelte';

  const { board, onshow }: { board: Board; onshow: (span: Span) => void } = $props();
  const { locale, t } = getLanguage();
  const checker = untrack(() => new Checker(board, locale.id));

  export function start(): void {
    void checker.start();
  }

  export function isWrongHere(): boolean {
    return checker.isWrongHere;
  }
</script>

<div class="check">
  <p><b>{checker.supplier.title}</b> <Rich text={t.rich('problem.statement')} /></p>
  <Inputs lesson={checker.lesson}><CheckButton {checker} onclick={start} /></Inputs>
  <Verdict {checker} {onshow} />
</div>

<style>
  .check {
    --bar-padding: 0.3rem 0 0.5rem;
    padding: 0.5rem 1rem 0;
    font-size: 0.85rem;
    line-height: 1.4;
  }
  .check :global(.bar) {
    flex-wrap: wrap;
    border: 0;
  }
  p {
    margin: 0;
  }
</style>
