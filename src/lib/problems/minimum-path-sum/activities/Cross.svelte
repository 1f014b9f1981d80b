<!-- Crossing the grid by hand, a step at a time. -->
<script lang="ts">
  import { sum } from 'd3';
  import MoveButton from '$lib/families/puzzle/MoveButton.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import Said from '$lib/families/puzzle/Said.svelte';
  import StepPuzzle from '$lib/families/puzzle/StepPuzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { solved } from '$lib/lesson/solved.svelte';
  import type { State } from '$lib/recurrence/recurrence';
  import Board from '../Board.svelte';
  import { type Costs, table } from '../recurrence';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const play = new Play<Costs>('cross');
  const { grid } = $derived(play.input);
  const run = solved(table, () => inSight);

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

  const note = $derived(play.noted('steps'));
  const path = $derived(replay(note));
  const taken = $derived(note.slice(0, path.length - 1));
  const here = $derived(path[path.length - 1]);
  const paid = $derived(sum(path, ([i, j]) => grid[i][j]));
  const over = $derived(!after(here, 'r') && !after(here, 'd'));
  const best = $derived(Number(run.trace?.answer));
  const outcome = $derived(!over || !run.trace ? 'paid' : paid > best ? 'more' : 'best');

  function step(letter: string): void {
    play.note({ steps: taken + letter });
    if (over) play.finish();
  }
</script>

<StepPuzzle {play} note="steps" moves={taken} --side="clamp(2.1rem, 11vw, 3.2rem)">
  <Board {grid} {path} {here} onstep={(isDown) => step(isDown ? 'd' : 'r')} />

  <div class="row">
    {#each ['d', 'r'] as letter (letter)}
      {const next = $derived(after(here, letter))}
      <MoveButton
        tone={letter === 'd' ? 'blue' : 'orange'}
        allowed={Boolean(next)}
        onchoose={() => step(letter)}
      >
        {t(`cross.${letter}`)}
        {#if next}<b>+{grid[next[0]][next[1]]}</b>{/if}
      </MoveButton>
    {/each}
  </div>

  <Said text={t.rich(`cross.${outcome}`, { paid, best })} />
</StepPuzzle>

<style>
  /* A fixed width, so that a button stays under the pointer when its cost changes. */
  .row :global(button) {
    width: 7.5rem;
    min-height: 2.8rem;
  }
</style>
