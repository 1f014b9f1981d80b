<!-- The ways that a cell counts. -->
<script lang="ts">
  import type { InspectorProps } from '$lib/figure/spec';
  import { getLanguage } from '$lib/i18n/context';
  import ScrollBox from '$lib/ui/ScrollBox.svelte';
  import Groups from './Groups.svelte';
  import type { Staircase } from './recurrence';

  const { scene, chosen }: InspectorProps<Staircase> = $props();
  const { t } = getLanguage();

  const key = $derived(chosen ?? scene.moment.current?.key);
  const top = $derived(key && scene.moment.lastWrite(key) ? Number(key[0]) : undefined);
</script>

<ScrollBox label={t('ways.tab')} style="font-size: 0.82rem; --way-width: 3.9rem">
  {#if top}
    <Groups {top} />
  {:else}
    <p class="hint">{t(top === 0 ? 'ways.ground' : 'solution.choose')}</p>
  {/if}
</ScrollBox>
