<!-- The filters, and the problems that pass them. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { isSolved } from '../standing';
  import type { Workbook } from '../workbook.svelte';
  import { CHOICES, filtered } from './filters';
  import ProblemRow from './ProblemRow.svelte';

  const { workbook }: { workbook: Workbook } = $props();
  const { t } = getLanguage();
  const { filters, items, now } = $derived(workbook);
  const shown = $derived(filtered(items, filters));
  const solved = $derived(shown.filter(({ id }) => isSolved(id)).length);
  const menus = Object.keys(CHOICES) as (keyof typeof CHOICES)[];
</script>

<fieldset class="row" disabled={!workbook.isLive}>
  {#each menus as name (name)}
    <select
      {name}
      aria-label={t(`filter.${name}`)}
      bind:value={
        () => filters[name] ?? '', (value) => workbook.filter({ [name]: value || undefined })
      }
    >
      <option value="">{t(`filter.${name}.any`)}</option>
      {#each CHOICES[name] as choice (choice)}
        <option value={choice}>{t(`${name}.${choice}`)}</option>
      {/each}
    </select>
  {/each}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={
        () => Boolean(filters.show),
        (isOn) => workbook.filter({ show: isOn ? 'families' : undefined })
      }
    />
    {t('filter.show')}
  </label>
  <span class="hint" role="status">
    {t(solved > 0 ? 'list.solved' : 'list.count', { count: shown.length, solved })}
  </span>
</fieldset>
{#if shown.length > 0}
  <ul class="card">
    {#each shown as item (item.id)}
      <ProblemRow {item} {now} showsFamily={Boolean(filters.show ?? filters.family)} />
    {/each}
  </ul>
{:else}
  <p>{t('list.none')}</p>
{/if}

<style>
  fieldset {
    gap: 0.5rem;
    min-width: 0;
    margin: 0.6rem 0;
    padding: 0;
    border: 0;
  }
  label {
    min-height: 1.75rem;
    font-size: 0.88rem;
  }
  .hint {
    margin-left: auto;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  @media screen and (max-width: 660px) {
    select {
      flex: 1 1 8rem;
      min-width: 0;
    }
  }
  @media print {
    label {
      display: none;
    }
  }
</style>
