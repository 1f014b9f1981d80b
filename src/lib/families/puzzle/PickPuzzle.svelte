<!-- A puzzle in which the reader picks some items, and can then see tempting ways beside the best. -->
<script lang="ts" generics="Way">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import type { AnyPlay } from './play';

  interface Props {
    play: AnyPlay;
    /** By name. Undefined until the best is known. */
    ways: Record<string, Way> | undefined;
    way: Snippet<[name: string, way: Way]>;
    children: Snippet;
  }
  const { play, ways, way, children }: Props = $props();
  const { t } = getLanguage();
  const compared = $derived(Boolean(play.noted('compare')));
</script>

<div class="puzzle">
  {@render children()}
  <div class="row">
    <button onclick={() => play.restart()}>{t(`${play.name}.restart`)}</button>
    <button aria-disabled={compared} onclick={() => play.reveal('compare')}>
      {t(`${play.name}.compare`)}
    </button>
  </div>
  <div class="ways" aria-live="polite">
    {#if compared && ways}
      {#each Object.entries(ways) as [name, each] (name)}
        <div class="stack">{@render way(name, each)}</div>
      {/each}
    {/if}
  </div>
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least-width, 18rem)), 1fr));
    gap: 0.7rem 1.5rem;
  }
</style>
