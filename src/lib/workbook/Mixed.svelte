<!-- Starts mixed practice, or goes on with it. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { FAMILIES } from '../lesson/kinds';
  import { type Scope, SCOPES } from './round/deal';
  import { roundLink } from './round/start';
  import { metFamilies } from './standing';
  import type { Workbook } from './workbook.svelte';

  const { workbook }: { workbook: Workbook } = $props();
  const { t } = getLanguage();
  const count = $derived(metFamilies(workbook.items).size);
  const scopes = $derived(SCOPES.filter((each) => each !== 'met' || count > 0));
  let scope: Scope = $derived(scopes[0]);
  let isTimed = $state(false);
</script>

<p>{t('mixed.lead')}</p>
{#if workbook.unfinished}
  <div class="row">
    <a class="button primary" href={roundLink(workbook.unfinished)}>{t('mixed.continue')}</a>
    <span class="hint">{t('mixed.unfinished')}</span>
  </div>
{:else}
  <fieldset class="row" disabled={!workbook.isLive}>
    <button class="primary" data-action="deal" onclick={() => workbook.deal(scope, isTimed)}>
      {t('mixed.start')}
    </button>
    <select aria-label={t('mixed.scope')} bind:value={scope}>
      {#each scopes as each (each)}
        <option value={each}>{t(`scope.${each}`, { count, all: FAMILIES.length })}</option>
      {/each}
    </select>
    <label class="row"><input type="checkbox" bind:checked={isTimed} />{t('round.timer')}</label>
  </fieldset>
  <p class="hint">{t(count > 0 ? 'mixed.met' : 'mixed.noneMet')}</p>
{/if}

<style>
  fieldset {
    gap: 0.5rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  select {
    max-width: 100%;
  }
  label {
    min-height: 1.75rem;
    font-size: 0.88rem;
  }
</style>
