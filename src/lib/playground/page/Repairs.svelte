<!-- The lines on which a small change makes every input pass. The change is shown only if asked. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import type { Repair } from '../check/repair';
  import { limitWords } from '../limits';
  import type { RepairSearch } from '../repair-search.svelte';
  import Sentences from './Sentences.svelte';

  const { search, online }: { search: RepairSearch; online: (line: number) => void } = $props();
  const { t } = getLanguage();
  const { state: ending, found } = $derived(search);
  const isOpen: boolean[] = $state([]);

  function toggle(index: number): void {
    isOpen[index] = !isOpen[index];
    search.onshow();
  }

  /** Both texts, without the indent that they share. */
  function textsOf({ before, text }: Repair): string[] {
    const lines = `${before}\n${text}`.split('\n').filter((line) => line.trim());
    const indent = Math.min(...lines.map((line) => line.search(/\S/)));
    return [before, text].map((each) => each.replace(new RegExp(`^\\s{${indent}}`, 'gm'), ''));
  }
</script>

<div data-testid="repairs" data-value={ending}>
  {#each found as repair, index (repair)}
    {const { line, last, passed } = $derived(repair)}
    {const place = $derived(t(line < last ? 'repair.lines' : 'repair.line', { line, last }))}
    <div data-testid={index === 0 ? 'repair' : 'other-repair'} data-line={line}>
      <p>
        <Sentences
          texts={[
            t.rich(index === 0 ? 'repair.found' : 'repair.also', { place, count: grouped(passed) }),
          ]}
        />
        <button class="small" onclick={() => online(line)}>{t('fault.line', { line })}</button>
        <button
          class="small"
          data-action="show-change"
          aria-expanded={Boolean(isOpen[index])}
          onclick={() => toggle(index)}
        >
          {t('repair.show')}
        </button>
      </p>
      {#if isOpen[index]}
        {const [before, after] = $derived(textsOf(repair))}
        <dl>
          <dt>{t('repair.before')}</dt>
          <dd><code>{before}</code></dd>
          <dt>{t('repair.after')}</dt>
          <dd><code>{after}</code></dd>
        </dl>
      {/if}
    </div>
  {/each}
  {#if found.length === 0 || ending === 'searching'}
    <p>{t(found.length > 0 ? 'repair.more' : `repair.${ending}`, limitWords)}</p>
  {/if}
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.15rem 0.6rem;
    align-items: baseline;
    margin: 0.2rem 0 0.4rem;
  }
  dd {
    margin: 0;
  }
  code {
    display: block;
    white-space: pre-wrap;
  }
</style>
