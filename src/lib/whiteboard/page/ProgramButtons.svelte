<!-- A button for each language. It opens the board's recurrence as a program. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { languages } from '../../listings/listing';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Board } from '../board.svelte';
  import { loadBoardMessages, withMessages } from '../messages';
  import type { Format } from './Programs.svelte';

  /** `isFresh` says that the board's picture is that of its text. */
  const { board, isFresh }: { board: Board; isFresh: boolean } = $props();
  const { locale, t } = getLanguage();
  const programs = new Lazy(() =>
    withMessages(import('./Programs.svelte'), t, loadBoardMessages(locale.id, 'programs')),
  );
  let format: Format | undefined = $state();

  function open(wanted: Format): void {
    format = wanted;
    programs.load();
  }
</script>

<div class="row formats" role="group" aria-label={t('programs.title')}>
  {#each Object.entries({ ...languages, latex: 'LaTeX' }) as [id, name], at (id)}
    <button
      aria-haspopup="dialog"
      data-action={at === 0 ? 'code' : undefined}
      disabled={!isFresh}
      onclick={() => open(id as Format)}
    >
      {name}
    </button>
  {/each}
</div>
{#if programs.failed}<LoadFailed />{/if}
{#if format && board.picture && programs.current}
  <programs.current.default
    run={board.picture.run}
    supplier={board.supplied?.supplier}
    {format}
    isMemoised={['search', 'memo'].includes(board.method)}
    onclose={() => (format = undefined)}
  />
{/if}

<style>
  .formats {
    padding: 0.65rem 0.9rem;
    border-top: 1px solid var(--line);
  }
  @media screen and (max-width: 480px) {
    .formats {
      gap: 0.25rem;
      padding-inline: 0.5rem;
    }
    button {
      flex: 1;
      padding-inline: 0.3rem;
    }
  }
  @media print {
    .formats {
      display: none;
    }
  }
</style>
