<!-- Turning one word into the other by hand, always at the first place where they differ. -->
<script lang="ts">
  import { range } from 'd3';
  import { EMPTY, visible } from '$lib/families/prefixes';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import { type Pair, table } from '../recurrence';

  /** How many letters each edit uses up, of word1 and of word2. */
  const EDITS = [
    { role: 'replace', uses: [1, 1] },
    { role: 'delete', uses: [1, 0] },
    { role: 'insert', uses: [0, 1] },
  ];
  const SHOWN = 9;

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Pair>();
  const { word1, word2 } = $derived(lesson.input);
  const run = liveTrace(
    table.run,
    () => lesson.input,
    () => inSight,
  );

  const fits = (i: number, j: number): boolean => i <= word1.length && j <= word2.length;

  /** A note holds each edit's initial. It is followed for as long as it makes sense. */
  function replay(note: string): { i: number; j: number; made: string } {
    let [i, j] = [0, 0];
    for (let count = 0; ; count++) {
      while (i < word1.length && word1[i] === word2[j]) [i, j] = [i + 1, j + 1];
      const uses = EDITS.find(({ role }) => role[0] === note[count])?.uses;
      if (!uses || !fits(i + uses[0], j + uses[1])) return { i, j, made: note.slice(0, count) };
      [i, j] = [i + uses[0], j + uses[1]];
    }
  }

  const { i, j, made } = $derived(replay(lesson.notes['rewrite.edits'] ?? ''));
  const now = $derived([...word2.slice(0, j), ...word1.slice(i)]);
  const over = $derived(i === word1.length && j === word2.length);
  const letters = $derived({ a: visible(word1[i]), b: visible(word2[j]) });

  const longest = $derived(Math.max(now.length, word2.length, 1));
  const first = $derived(Math.max(0, Math.min(j - 2, longest - SHOWN)));
  const places = $derived(range(first, Math.min(first + SHOWN, longest)));

  const keep = (edits: string): void => lesson.note({ 'rewrite.edits': edits });

  function edit(role: string): void {
    keep(made + role[0]);
    if (over) progress.add(lesson.id, 'activity', 'rewrite');
  }
</script>

<div class="rewrite">
  <div class="words" style:--places={places.length}>
    {#each Object.entries({ now, goal: word2 }) as [name, word] (name)}
      <small>{t(`rewrite.${name}`)}</small>
      <small>{first > 0 ? '…' : ''}</small>
      {#each places as k (k)}
        <span class={{ same: now[k] === word2[k], next: k === j && !over, none: !word[k] }}>
          {visible(word[k] ?? (k === 0 ? EMPTY : ''))}
        </span>
      {/each}
      <small>{word.length > first + SHOWN ? '…' : ''}</small>
    {/each}
  </div>

  <div class="row">
    {#each EDITS as { role, uses } (role)}
      {const can = $derived(fits(i + uses[0], j + uses[1]))}
      <button
        class={['edit', can && lesson.problem.tones[role]]}
        aria-disabled={!can}
        onclick={() => can && edit(role)}
      >
        {can ? t(`rewrite.${role}`, letters) : t(`edit.${role}`)}
      </button>
    {/each}
  </div>

  <p aria-live="polite">
    {#if over && run.trace}
      {const best = $derived(Number(run.trace.answer))}
      {const outcome = $derived(best === 0 ? 'same' : made.length > best ? 'more' : 'best')}
      <Rich text={t.rich(`rewrite.${outcome}`, { count: made.length, best })} />
    {:else if !over}
      <Rich text={t.rich('rewrite.count', { count: made.length, place: j + 1 })} />
    {/if}
  </p>

  <div class="row">
    <button class="small" onclick={() => keep(made.slice(0, -1))}>{t('rewrite.undo')}</button>
    <button class="small" onclick={() => keep('')}>{t('rewrite.restart')}</button>
  </div>
</div>

<style>
  .rewrite {
    display: grid;
    gap: 0.8rem;
    text-align: center;
  }
  .words {
    display: grid;
    grid-template-columns: auto auto repeat(var(--places), minmax(0, 3rem)) auto;
    gap: 0.3rem 0.2rem;
    align-items: center;
    justify-content: center;
  }
  .words span {
    height: 2.8rem;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    font: 1.2rem/2.7rem var(--mono);
  }
  .words .same {
    border: 1px solid var(--good);
    border-bottom-width: 4px;
    background: var(--good-soft);
  }
  .words .next {
    background: var(--ink);
    color: var(--card);
  }
  .words .none {
    border: 1px dashed var(--edge);
    background: none;
    color: var(--muted);
  }
  small {
    color: var(--muted);
  }
  .row {
    gap: 0.4rem;
    justify-content: center;
  }
  /* A fixed width, so that a button stays under the pointer when its words change. */
  .edit {
    flex: 0 1 10rem;
    width: 0;
    min-height: 2.8rem;
    padding-inline: 0.3rem;
    white-space: normal;
  }
  .row:has(.edit) {
    flex-wrap: nowrap;
  }
  .edit:not([aria-disabled='true']) {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  p {
    min-height: 3em;
    margin: 0;
  }
</style>
