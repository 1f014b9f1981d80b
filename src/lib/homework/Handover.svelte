<!-- A class set's buttons. They stay while a new set is made, and a press then waits for it. -->
<script lang="ts">
  import { flushSync } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { address } from '../links/address.svelte';

  interface Props {
    count: number;
    /** The set is made and drawn. */
    ready: boolean;
    printsKey: boolean;
    oncsv: () => void;
  }
  let { count, ready, printsKey = $bindable(), oncsv }: Props = $props();
  const { t } = getLanguage();

  let waiting: (() => void) | undefined = $state.raw();

  $effect(() => {
    if (!ready || !waiting) return;
    setTimeout(waiting);
    waiting = undefined;
  });

  function print(key: boolean): void {
    flushSync(() => (printsKey = key));
    address.conceal();
    window.print();
  }

  function afterPrint(): void {
    printsKey = false;
    address.restore();
  }
</script>

<!-- A browser may print the address at the foot of a sheet, and its seed leads to the key. -->
<svelte:window onbeforeprint={() => address.conceal()} onafterprint={afterPrint} />

<div class="row">
  <button class="primary" onclick={() => (waiting = () => print(false))}>
    {t('set.print', { count })}
  </button>
  <button onclick={() => (waiting = () => print(true))}>{t('set.printKey')}</button>
  <button onclick={() => (waiting = oncsv)}>{t('set.csv')}</button>
</div>

<style>
  /* As wide for 4 sheets as for 200, so that the buttons beside it stay under the pointer. */
  .primary {
    min-width: 10rem;
  }
</style>
