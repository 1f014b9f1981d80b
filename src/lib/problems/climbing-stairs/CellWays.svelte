<!-- The ways that a cell counts. -->
<script lang="ts">
  import type { InspectorProps } from '$lib/figure/spec';
  import { getLanguage } from '$lib/i18n/context';
  import Groups from './Groups.svelte';
  import type { Staircase } from './recurrence';

  const { scene, chosen }: InspectorProps<Staircase> = $props();
  const { t } = getLanguage();

  const key = $derived(chosen ?? scene.moment.current?.key);
  const top = $derived(key && scene.moment.lastWrite(key) ? Number(key[0]) : undefined);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div role="group" aria-label={t('ways.tab')} tabindex="0" data-own-keys>
  {#if top}
    <Groups {top} />
  {:else}
    <p class="hint">{t(top === 0 ? 'ways.ground' : 'solution.choose')}</p>
  {/if}
</div>

<style>
  div {
    --way-width: 3.9rem;
    overflow: auto;
    font-size: 0.82rem;
    scrollbar-width: thin;
  }
</style>
