<!-- One of the five questions, with the parts that may answer it. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import type { Builder } from './builder.svelte';
  import { mergesLike } from './picks';

  const { builder }: { builder: Builder } = $props();
  const { t } = getLanguage();
  const name = $props.id();

  const { topic, parts } = $derived(builder);
  const picked = $derived(builder.picked(topic));
  const isMany = $derived(topic === 'choices');

  function toggle(id: string): void {
    const others = picked.filter((each) => isMany && each !== id);
    builder.pick(topic, isMany && picked.includes(id) ? others : [...others, id]);
  }
</script>

<fieldset>
  <legend><Rich text={t.rich(`ask.${topic}`)} /></legend>
  {#each Object.entries(parts[topic]) as [id, formula] (`${topic}.${id}`)}
    <label class={['part', isMany && builder.toneOf(id), { picked: picked.includes(id) }]}>
      <input
        type={isMany ? 'checkbox' : 'radio'}
        {name}
        value={id}
        checked={picked.includes(id)}
        onchange={() => toggle(id)}
      />
      <span><Rich text={t.rich(`${topic}.${id}`)} /></span>
      <span class="formula">{formula}</span>
    </label>
  {/each}
  {#if builder.isSupplied(topic)}<p class="hint">{t('ask.supplied')}</p>{/if}
</fieldset>

{#if isMany}
  <div class="row" role="radiogroup" aria-labelledby="{name}-merge">
    <span id="{name}-merge">{t('ask.merge')}</span>
    {#each mergesLike(parts.solution.merge) as merge (merge)}
      <label class={['merge', { picked: builder.picks.merge === merge }]}>
        <input
          type="radio"
          name="{name}-merge"
          value={merge}
          checked={builder.picks.merge === merge}
          onchange={() => builder.pick('merge', [merge])}
        />
        {t(`merge.${merge}`)}
      </label>
    {/each}
  </div>
{/if}

<style>
  fieldset {
    display: grid;
    gap: 0.35rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.4rem;
    padding: 0;
    font-size: 1.06rem;
  }
  label {
    align-items: center;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    line-height: 1.3;
    cursor: pointer;
  }
  label:hover {
    border-color: var(--edge);
  }
  label.picked {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  input {
    width: 1rem;
    height: 1rem;
    margin: 0;
    accent-color: var(--tone);
  }
  .part {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.7rem;
    padding: 0.4rem 0.75rem;
  }
  .part input {
    grid-row: span 2;
  }
  .formula {
    color: var(--muted);
    font: 0.78rem/1.5 var(--mono);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .merge {
    display: flex;
    gap: 0.4rem;
    padding: 0.45rem 0.6rem;
  }
  p {
    margin: 0;
  }
</style>
