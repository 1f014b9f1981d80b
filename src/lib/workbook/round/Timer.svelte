<!-- The time is always counted, so a timer that is turned on half way tells the truth. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { clockFace } from '../words';
  import type { Round } from './round.svelte';

  const { round }: { round: Round } = $props();
  const { t } = getLanguage();

  onMount(() => {
    const played = round;
    const timer = setInterval(() => played.passSecond(), 1000);
    return () => {
      clearInterval(timer);
      played.change();
    };
  });
</script>

<svelte:window onpagehide={() => round.change()} />
<svelte:document onvisibilitychange={() => round.change()} />

<div class="row">
  {#if round.state.isTimed}<span role="timer">{clockFace(round.seconds)}</span>{/if}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => round.state.isTimed, (isTimed) => round.change({ isTimed })}
    />
    {t('round.timer')}
  </label>
</div>

<style>
  div {
    gap: 0.75rem;
  }
  span {
    font-family: var(--mono);
  }
  label {
    min-height: 1.75rem;
    font-size: 0.88rem;
  }
</style>
