<!-- Small pictures of some ways, and how many more there are. -->
<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import Stairs from './Stairs.svelte';
  import { MOST_STAIRS } from './strides';
  import { brief } from './words';

  const { top, ways, more = 0n }: { top: number; ways: string[]; more?: bigint } = $props();
  const { t } = getLanguage();
</script>

<ul class="pieces">
  {#each ways as way (way)}
    <li>
      <Stairs {top} {way} />
      {#if way.length > MOST_STAIRS}…{/if}{#each way.slice(-MOST_STAIRS) as stride, index (index)}
        <span class={stride === '1' ? 'blue' : 'orange'}>{stride}</span>
      {/each}
    </li>
  {/each}
</ul>
{#if more > 0n}<p class="hint">{t('ways.more', { count: brief(more) })}</p>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--way-width, 4.6rem), 1fr));
    gap: 0.2rem 0.5rem;
  }
  li {
    font: 600 calc(var(--way-width, 4.6rem) / 6.2) / 1.5 var(--mono);
    text-align: center;
  }
  span {
    padding-inline: 0.03em;
    color: var(--tone);
  }
</style>
