<!-- Opens the summary of the notation, which is fetched when it is first asked for. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import { loadBoardMessages, withMessages } from '../messages';

  const { locale, t } = getLanguage();
  const help = new Lazy(() =>
    withMessages(import('./Help.svelte'), t, loadBoardMessages(locale.id, 'help')),
  );
  let isOpen = $state(false);

  function open(): void {
    isOpen = true;
    help.load();
  }
</script>

<button aria-haspopup="dialog" onclick={open}>{t('board.help')}</button>
{#if help.failed}<LoadFailed />{/if}
{#if isOpen && help.current}<help.current.default onclose={() => (isOpen = false)} />{/if}
