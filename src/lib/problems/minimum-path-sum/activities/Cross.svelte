<!-- Crossing the grid by hand, a step at a time. -->
<script lang="ts">
  import { sum } from 'd3';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import type { State } from '$lib/recurrence/recurrence';
  import Board from '../Board.svelte';
  import { type Costs, table } from '../recurrence';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Costs>();
  const { grid } = $derived(lesson.input);
  const run = liveTrace(
    table.run,
    () => lesson.input,
    () => inSight,
  );

  /** Where the step `r` or `d` leads, if that is on the grid. */
  function after([i, j]: State, letter: string): State | undefined {
    if (letter === 'r' && j + 1 < grid[0].length) return [i, j + 1];
    if (letter === 'd' && i + 1 < grid.length) return [i + 1, j];
  }

  /** A note holds each step's letter. It is followed for as long as it makes sense. */
  function replay(note: string): State[] {
    const places: State[] = [[0, 0]];
    for (const letter of note) {
      const next = after(places[places.length - 1], letter);
      if (!next) break;
      places.push(next);
    }
    return places;
  }

  const note = $derived(lesson.notes['cross.steps'] ?? '');
  const path = $derived(replay(note));
  const taken = $derived(note.slice(0, path.length - 1));
  const here = $derived(path[path.length - 1]);
  const paid = $derived(sum(path, ([i, j]) => grid[i][j]));
  const over = $derived(!after(here, 'r') && !after(here, 'd'));

  const keep = (steps: string): void => lesson.note({ 'cross.steps': steps });

  function step(letter: string): void {
    if (!after(here, letter)) return;
    keep(taken + letter);
    if (over) progress.add(lesson.id, 'activity', 'cross');
  }
</script>

<div class="cross">
  <Board {grid} {path} {here} onstep={(isDown) => step(isDown ? 'd' : 'r')} />

  <div class="row">
    {#each Object.entries({ d: 'blue', r: 'orange' }) as [letter, tone] (letter)}
      {const next = $derived(after(here, letter))}
      <button class={['step', next && tone]} aria-disabled={!next} onclick={() => step(letter)}>
        {t(`cross.${letter}`)}
        {#if next}<b>+{grid[next[0]][next[1]]}</b>{/if}
      </button>
    {/each}
  </div>

  <p aria-live="polite">
    {#if over && run.trace}
      {const best = $derived(Number(run.trace.answer))}
      <Rich text={t.rich(paid > best ? 'cross.more' : 'cross.best', { paid, best })} />
    {:else}
      <Rich text={t.rich('cross.paid', { paid })} />
    {/if}
  </p>

  <div class="row">
    <button class="small" onclick={() => keep(taken.slice(0, -1))}>{t('cross.undo')}</button>
    <button class="small" onclick={() => keep('')}>{t('cross.restart')}</button>
  </div>
</div>

<style>
  .cross {
    --side: clamp(2.1rem, 11vw, 3.2rem);
    display: grid;
    gap: 0.6rem;
    text-align: center;
  }
  .row {
    gap: 0.4rem;
    justify-content: center;
  }
  /* A fixed width, so that a button stays under the pointer when its cost changes. */
  .step {
    width: 7.5rem;
    min-height: 2.8rem;
  }
  .step:not([aria-disabled='true']) {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  p {
    min-height: 3em;
    margin: 0;
  }
</style>
