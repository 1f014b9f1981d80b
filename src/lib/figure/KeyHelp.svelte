<script lang="ts">
  import { loadMessages } from '../i18n/catalog';
  import { getLanguage } from '../i18n/context';
  import { Lazy } from '../ui/lazy.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import type { Player } from './player.svelte';

  const { player }: { player: Player } = $props();
  const { locale, t } = getLanguage();
  const id = $props.id();

  const list = new Lazy(async () => {
    const [module, messages] = await Promise.all([
      import('./KeyList.svelte'),
      loadMessages(locale.id, 'keys'),
    ]);
    t.add(messages);
    return module.default;
  });
</script>

<button popovertarget={id} onclick={() => list.load()}>{t('keys.title')}</button>
<div {id} popover>
  {#if list.current}<list.current {player} />{:else if list.failed}<LoadFailed />{/if}
</div>

<style>
  [popover] {
    width: 24rem;
  }
  @media (max-width: 700px), (max-height: 500px) {
    button {
      display: none;
    }
  }
</style>
