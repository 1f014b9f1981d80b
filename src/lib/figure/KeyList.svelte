<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import type { Player } from './player.svelte';
  import { shortcuts } from './shortcuts';

  const { player }: { player: Player } = $props();
  const { t } = getLanguage();
  const offered = $derived(
    Object.entries(shortcuts).filter(([, { applies }]) => applies?.(player) ?? true),
  );

  const NAMES: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ' ': t('keys.space') };
</script>

<p>{t('keys.intro')}</p>
<dl>
  {#each offered as [message, { keys }] (message)}
    <dt>
      {#each keys as key (key)}<kbd>{NAMES[key] ?? key}</kbd>{/each}
    </dt>
    <dd>{t(message)}</dd>
  {/each}
</dl>
<p>{t('keys.picture')}</p>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35rem 1rem;
  }
  dd {
    margin: 0;
  }
  kbd {
    margin-right: 0.3rem;
    padding: 0.05rem 0.4rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    font: 0.85em var(--mono);
  }
</style>
