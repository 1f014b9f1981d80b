<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { afresh } from '../lesson/afresh';
  import { getLesson } from '../lesson/lesson.svelte';
  import { checkLength, type Input, readInput, writeInput } from './read-input';
  import { attempt, Refusal } from './refusal';

  const { method, children }: { method?: string; children?: Snippet } = $props();
  const { t } = getLanguage();
  const lesson = getLesson();
  const { problem } = lesson;
  const id = $props.id();

  const applied = $derived(writeInput(problem, lesson.input, 'typed'));
  // Both are overwritten as the reader types, and start afresh with each new input.
  let texts = $derived(applied);
  let refusal: Refusal | undefined = $derived(afresh(undefined, applied));
  const brokenLink = $derived(lesson.brokenLink?.method === method ? lesson.brokenLink : undefined);

  function enter(input: Input): void {
    lesson.enter(input, method);
    texts = applied;
    refusal = undefined;
  }

  function apply(): void {
    const changed = Object.entries(texts).filter(([name, text]) => text !== applied[name]);
    refusal = undefined;
    if (changed.length === 0) return;
    const input = attempt(() =>
      readInput(problem, Object.fromEntries(changed), 'typed', lesson.input),
    );
    if (input instanceof Refusal) refusal = input;
    else enter(input);
  }

  function onkeydown(event: KeyboardEvent): void {
    // An input method uses Enter to confirm what it is composing.
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    apply();
  }

  /** Laying out megabytes of text would freeze the page, so they never reach the field. */
  function guardLength(event: InputEvent, name: string): void {
    const result = attempt(() => checkLength(event.data?.length ?? 0, problem.fields[name]));
    if (!(result instanceof Refusal)) return;
    event.preventDefault();
    refusal = result;
  }
</script>

<div class="bar">
  {#each Object.entries(problem.fields) as [name, field] (name)}
    <div class={['field', { wide: field.wide }]}>
      <label for="{id}-{name}">{name}</label>
      <!-- Not an <input>, which would join the lines of a pasted column. -->
      <textarea
        id="{id}-{name}"
        {name}
        rows="1"
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        enterkeyhint="done"
        aria-describedby={refusal && `${id}-refusal`}
        bind:value={() => texts[name], (text) => (texts = { ...texts, [name]: text })}
        {onkeydown}
        onbeforeinput={(event) => guardLength(event, name)}
        onblur={apply}></textarea>
    </div>
  {/each}
  <div class="presets" role="group" aria-label={t('input.presets')}>
    {#each Object.entries(problem.presets) as [preset, input] (preset)}
      <button class="pill" onclick={() => enter(input)}>{t(`preset.${preset}`)}</button>
    {/each}
    <button class="pill" onclick={() => enter(problem.random(Math.random))}>
      {t('input.random')}
    </button>
  </div>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>
{#if refusal}
  <p role="alert" id="{id}-refusal">
    {t('input.refused', { reason: t(refusal.message, refusal.params) })}
  </p>
{:else if brokenLink}
  <p role="alert">
    {t('link.broken', { reason: t(brokenLink.refusal.message, brokenLink.refusal.params) })}
  </p>
{/if}

<style>
  .bar {
    display: flex;
    gap: 0.4rem 0.7rem;
    align-items: center;
    padding: var(--bar-padding, 0.65rem 1.25rem);
    border-bottom: 1px solid var(--line);
  }
  .field {
    display: flex;
    flex: 0 0 auto;
    gap: 0.4rem;
    align-items: center;
  }
  .field.wide {
    flex: 0 1 16rem;
    min-width: 9rem;
  }
  textarea {
    width: 4rem;
    height: 2.125rem;
    overflow: auto;
    line-height: 1.5rem;
    white-space: pre;
    resize: none;
    scrollbar-width: none;
  }
  .wide textarea {
    width: 100%;
  }
  .presets {
    display: flex;
    flex: 1 1 0;
    gap: 0.3rem;
    min-width: 0;
    padding: 3px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .actions {
    display: flex;
    gap: 0.4rem;
  }
  [role='alert'] {
    margin: 0.5rem 0.75rem 0;
  }
  @media (max-width: 900px) {
    .bar {
      flex-wrap: wrap;
      padding: var(--bar-padding, 0.5rem 0.6rem 0.35rem);
    }
    .field.wide {
      flex: 1 1 50%;
    }
    .presets {
      flex-basis: 45%;
      mask-image: linear-gradient(to left, transparent, black 1.5rem);
      padding-right: 1.5rem;
      scrollbar-width: none;
    }
    .field.wide:has(+ .presets) {
      flex-basis: 100%;
    }
  }
  @media print {
    .presets,
    .actions {
      display: none;
    }
    .field.wide {
      flex: 1;
    }
  }
</style>
