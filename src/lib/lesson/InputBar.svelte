<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { loadMessages } from '../i18n/catalog';
  import { getLanguage } from '../i18n/context';
  import { translator } from '../i18n/translate';
  import { resetOn } from '../ui/reset-on';
  import { getLesson } from './lesson.svelte';
  import { onEnter } from '../input/enter';
  import { LONGEST_TEXT } from '../input/field';
  import { type Input, readInput, writeInput } from '../input/read-input';
  import { attempt, Refusal, Unfinished } from '../input/refusal';
  import { Lazy } from '../ui/lazy.svelte';
  import { paper } from '../ui/paper.svelte';
  import SteadyAlert from '../ui/SteadyAlert.svelte';

  const MOST_LINES = 1100;
  const MOST_ROWS_SHOWN = 4;

  const { method, children }: { method?: string; children?: Snippet } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const { problem } = lesson;
  const id = $props.id();
  /** More fields than fit at their usual size: three lists, or a list among several numbers. */
  const kinds = Object.values(problem.fields).map(({ kind }) => kind);
  const crowded = kinds.length > 3 || kinds.filter((kind) => kind !== 'number').length > 2;

  // A figure has room for one line of input, so a grid is written on one.
  const applied = $derived(
    Object.fromEntries(
      Object.entries(writeInput(problem, lesson.input, 'typed')).map(([name, text]) => [
        name,
        problem.fields[name].kind === 'grid' ? text.replaceAll('\n', '') : text,
      ]),
    ),
  );
  // These are overwritten as the reader types, and start afresh with each new input.
  let texts = $derived(applied);
  let refusal: Refusal | undefined = $derived(resetOn(undefined, applied));
  /** Why a paste never reached its field. It stands until the reader types again. */
  let turnedAway: Refusal | undefined = $derived(resetOn(undefined, applied));

  const pasting = new Lazy(() => import('../input/paste/split'));
  /** What the reader asked for before that code had come. */
  let waiting: (() => void) | undefined = $state();
  $effect(() => {
    if (!pasting.current || !waiting) return;
    untrack(waiting);
    waiting = undefined;
  });

  function read(typed: Record<string, string>): Input | Refusal | undefined {
    const split = pasting.current?.split;
    return split && attempt(() => readInput(problem, typed, split, lesson.input));
  }

  const changed = $derived(Object.entries(texts).filter(([name, text]) => text !== applied[name]));
  const edited = $derived(read(Object.fromEntries(changed)));
  const isBusy = $derived(!edited && !pasting.failed && Boolean(waiting || changed.length));
  const broken = $derived(
    lesson.brokenLink?.method === method ? lesson.brokenLink?.refusal : undefined,
  );

  // Most readers are never refused, so these words are no part of the first load.
  const reasons = new Lazy(() => loadMessages(locale.id, 'input', lesson.id).then(translator));
  $effect(() => {
    if (paper.preparing || broken) reasons.load();
    if (paper.preparing || waiting) pasting.load();
  });

  function explained(cause: Refusal | undefined): string | undefined {
    const say = reasons.current;
    if (!cause || !say) return cause && reasons.failed ? t('site.loadFailed') : undefined;
    const reason = say(cause.message, cause.params);
    return say(cause === broken ? 'link.broken' : 'input.refused', { reason });
  }

  /** It follows the typing, so that no button moves when the reader leaves a field to press it. */
  const hint = $derived(edited instanceof Unfinished ? explained(edited) : undefined);
  const message = $derived(
    waiting && pasting.failed ? t('site.loadFailed') : explained(turnedAway ?? refusal ?? broken),
  );

  function enter(input: Input, kept?: Record<string, string>): void {
    lesson.enter(input, method);
    texts = { ...applied, ...kept };
    refusal = turnedAway = waiting = undefined;
  }

  function apply(): void {
    refusal = undefined;
    if (changed.length === 0 || turnedAway || edited instanceof Unfinished) return;
    // A grid's own lines stay, so that more can be typed and the field does not shrink.
    const lines = changed.filter(
      ([name, text]) => problem.fields[name].kind === 'grid' && text.includes('\n'),
    );
    if (!edited) waiting = apply;
    else if (edited instanceof Refusal) refusal = edited;
    else enter(edited, Object.fromEntries(lines));
  }

  function onKey(event: KeyboardEvent, name: string): void {
    const isGrid = problem.fields[name].kind === 'grid';
    if (isGrid && event.shiftKey) return;
    onEnter(() => {
      // A phone has no Shift+Enter, so at the end of bare rows Enter also starts another.
      const { value, selectionStart } = event.target as HTMLTextAreaElement;
      const isOpen = selectionStart === value.length && /^[^[{(;]*\d *$/.test(value);
      if (isGrid && isOpen) edit(name, `${value}\n`);
      apply();
    })(event);
  }

  function edit(name: string, text: string): void {
    texts = { ...texts, [name]: text };
    turnedAway = undefined;
  }

  /** A browser takes seconds to put megabytes, so many lines or a heap of accents in a field, so they are read first. */
  function guardPaste(event: InputEvent, name: string): void {
    const pasted = event.data ?? '';
    const isLight = pasted.length <= LONGEST_TEXT && pasted.split('\n').length <= MOST_LINES;
    if (isLight && !/\p{M}{100}/u.test(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    enterHeavy(name, text);
  }

  function enterHeavy(name: string, text: string): void {
    const input = read({ ...Object.fromEntries(changed), [name]: text });
    if (!input) waiting = () => enterHeavy(name, text);
    // It is within its field's limits, and waits there for another field to agree with it.
    else if (input instanceof Unfinished) edit(name, text);
    else if (input instanceof Refusal) turnedAway = input;
    else enter(input);
  }
</script>

<div class={['bar', { crowded }]} aria-busy={isBusy}>
  {#each Object.entries(problem.fields) as [name, field] (name)}
    <div class={['field', field.kind]}>
      <label for="{id}-{name}">{name}</label>
      <!-- Not an <input>, which would join the lines of a pasted column. -->
      <textarea
        id="{id}-{name}"
        {name}
        rows={field.kind === 'grid' ? texts[name].split('\n', MOST_ROWS_SHOWN).length : 1}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        enterkeyhint={field.kind === 'grid' ? 'enter' : 'done'}
        aria-describedby={message ? `${id}-refusal` : hint && `${id}-hint`}
        bind:value={() => texts[name], (text) => edit(name, text)}
        onkeydown={(event) => onKey(event, name)}
        onbeforeinput={(event) => guardPaste(event, name)}
        onblur={apply}></textarea>
      <span class="printed">= {applied[name]}</span>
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
<p id="{id}-hint" class="hint" aria-live="polite">{hint}</p>
<SteadyAlert id="{id}-refusal" {message} />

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
  .field:is(.list, .grid, .words, .binary-tree) {
    flex: 0 1 16rem;
    min-width: 9rem;
  }
  .field:is(.grid, .words, .binary-tree) {
    flex-basis: 22rem;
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
  :is(.list, .words, .binary-tree) textarea {
    width: 100%;
  }
  .text textarea {
    width: 8rem;
  }
  .grid textarea {
    width: 100%;
    height: auto;
  }
  .crowded .field.list {
    flex-basis: 13.25rem;
  }
  .crowded .field.grid {
    flex-basis: 14.5rem;
  }
  .crowded .number textarea {
    width: 2.6rem;
    padding-inline: 0;
    text-align: center;
  }
  .crowded textarea {
    word-spacing: -0.5ch;
  }
  .hint {
    margin: 0.5rem 0.75rem 0;
  }
  .hint:empty {
    margin: 0;
  }
  .presets {
    display: flex;
    flex: 1 1 0;
    gap: 0.3rem;
    min-width: 0;
    padding: 3px 1.5rem 3px 3px;
    overflow-x: auto;
    mask-image: linear-gradient(to left, transparent, black 1.5rem);
    scrollbar-width: thin;
  }
  .actions {
    display: flex;
    gap: 0.4rem;
  }
  .printed {
    display: none;
  }
  @media (max-height: 500px) {
    .bar {
      padding: 0.3rem 0.6rem;
    }
  }
  @media (max-width: 900px) and (min-height: 501px), (max-width: 560px) {
    .bar {
      flex-wrap: wrap;
      padding: var(--bar-padding, 0.5rem 0.6rem 0.35rem);
    }
    .field:is(.list, .grid, .words, .binary-tree) {
      flex: 1 1 50%;
    }
    /* Two lists leave each other little room, so their numbers stand closer. */
    .bar:has(.list + .list) textarea {
      word-spacing: -0.75ch;
    }
    .field.text {
      flex: 1 1 40%;
      max-width: max-content;
      min-width: 0;
    }
    .text textarea {
      min-width: 0;
    }
    .presets {
      flex-basis: 25%;
      scrollbar-width: none;
    }
    .field:is(.list, .grid, .binary-tree):first-child:has(+ .presets) {
      flex-basis: 100%;
    }
  }
  /* Each name stands on its field's top border, so that the fields can share a line. */
  @media screen and (max-width: 1100px) {
    .crowded {
      gap: 0.22rem 0.3rem;
    }
    .crowded .field {
      position: relative;
      margin-top: 0.2rem;
    }
    .crowded .field:is(.list, .grid) {
      flex: 1 1 7rem;
      min-width: 0;
    }
    .crowded label {
      position: absolute;
      top: -0.45rem;
      left: 0.35rem;
      padding-inline: 0.15rem;
      background: var(--card);
      font-size: 0.72rem;
      line-height: 0.8rem;
    }
    /* A long name widens its field, or it would run into the next. */
    .crowded .field.number {
      display: grid;
      gap: 0;
    }
    .crowded .number label {
      position: relative;
      inset: 0;
      justify-self: start;
      margin: -0.45rem 0.35rem -0.35rem;
    }
    .crowded .number textarea {
      width: 2.4rem;
      min-width: 100%;
    }
  }
  @media screen and (max-width: 560px) {
    .crowded .field.list {
      flex-basis: 40%;
    }
  }
  @media print {
    .presets,
    .actions,
    textarea {
      display: none;
    }
    .printed {
      display: block;
      font-family: var(--mono);
      overflow-wrap: anywhere;
    }
    .bar > .field {
      flex: 0 1 auto !important;
      align-items: baseline;
    }
  }
</style>
