<!-- The game itself, against best play. -->
<script lang="ts">
  import { range as indexes } from 'd3';
  import { getLanguage } from '$lib/i18n/context';
  import { exact, shorten } from '$lib/i18n/numbers';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import { type End, remaining, worth } from '../game';
  import { byRows } from '$lib/families/range';
  import { stepOfState } from '$lib/recurrence/order';
  import type { Game } from '../input';
  import { table } from '../recurrence';
  import { playOut, wins, worstLapse } from '../play';
  import Scores from '../Scores.svelte';

  /** How many numbers show at each end of a long row. */
  const SIDE = 4;

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Game>();
  const { nums } = $derived(lesson.input);
  const run = liveTrace(
    table.run,
    () => lesson.input,
    () => inSight,
  );

  /** The side that the reader chose here, which lasts through a new input. */
  let chosenSide = $state('0');
  const reader = $derived((lesson.notes['game.side'] ?? chosenSide) === '1' ? 1 : 0);
  const picks = $derived(
    [...(lesson.notes['game.picks'] ?? '')].map((letter): End =>
      letter === 'l' ? 'left' : 'right',
    ),
  );
  let hinting = $state(false);

  const moves = $derived(run.trace ? playOut(nums, run.trace, reader, picks) : []);
  const over = $derived(moves.length === nums.length);
  const [i, j] = $derived(remaining(nums, moves));
  const shown = $derived(
    nums.length <= 2 * SIDE + 2
      ? indexes(nums.length)
      : indexes(i, j + 1).filter((k) => k < i + SIDE || k > j - SIDE),
  );
  const [mine, theirs] = $derived(
    [reader, 1 - reader].map((player) => moves.at(-1)?.scores[player] ?? 0),
  );
  const lapse = $derived(
    run.trace && over ? worstLapse(nums, run.trace, reader, moves) : undefined,
  );
  const outcome = $derived(
    `${wins(reader, mine - theirs) ? 'won' : 'lost'}${mine === theirs ? '.tie' : ''}`,
  );

  function play(ends: End[], side: number = reader): void {
    chosenSide = String(side);
    lesson.note({ 'game.side': chosenSide, 'game.picks': ends.map((end) => end[0]).join('') });
  }

  function pick(end: End): void {
    if (over || !run.trace) return;
    play([...picks, end]);
    if (over) progress.add(lesson.id, 'activity', 'game');
  }
</script>

<div class="game">
  <div class="row" role="radiogroup" aria-label={t('game.side')}>
    {#each [0, 1] as side (side)}
      <label>
        <input
          type="radio"
          name="side"
          checked={side === reader}
          onchange={() => play([], side)}
        />{t(`game.side.${side}`)}
      </label>
    {/each}
  </div>

  <div
    class="numbers"
    role="img"
    aria-label={t('game.left', {
      numbers: shown
        .filter((k) => k >= i && k <= j)
        .map((k) => exact(nums[k]))
        .join(', '),
    })}
  >
    {#each shown as k, place (k)}
      {#if place > 0 && k !== shown[place - 1] + 1}…{/if}
      {const end = $derived(over ? undefined : k === i ? 'left' : k === j ? 'right' : undefined)}
      <!-- The buttons below do the same for the keyboard. -->
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
      <span
        class={[end && lesson.problem.tones[end], { gone: k < i || k > j }]}
        onclick={() => end && pick(end)}
      >
        {shorten(nums[k], 7)}
      </span>
    {/each}
  </div>

  <div class="row">
    {#each ['left', 'right'] as const as end (end)}
      <button
        class="take {lesson.problem.tones[end]}"
        aria-disabled={over}
        onclick={() => pick(end)}
      >
        {t(`game.take.${end}`)}
      </button>
    {/each}
  </div>

  <div class="said" aria-live="polite">
    {#if over}
      <p>
        <Rich text={t.rich(`game.${outcome}`, { mine, theirs })} />
        {#if lapse}
          {const { move, turn, before, after } = $derived(lapse)}
          {const kind = $derived(
            wins(reader, before) && !wins(reader, after) ? 'decisive' : 'costly',
          )}
          {t(`game.${kind}`, { turn, number: move.number, before, after })}
          <a
            href={lesson.linkTo('table', {
              step: stepOfState(byRows(nums.length), move.range),
            })}
          >
            {t('game.cell')}
          </a>
        {:else}
          {t('game.perfect')}
        {/if}
      </p>
    {:else}
      <p>
        {moves.length > 0
          ? t('game.reply', { number: moves[moves.length - 1].number })
          : t('game.start')}
      </p>
      {#if hinting && run.trace}
        {const [left, right] = $derived(
          (['left', 'right'] as const).map(
            (end) => mine - theirs + worth(nums, run.trace!, [i, j], end),
          ),
        )}
        <p><Rich text={t.rich('game.hint', { left, right })} /></p>
      {/if}
    {/if}
  </div>

  <Scores
    {moves}
    names={[0, 1].map((player) => t(player === reader ? 'game.you' : 'game.opponent'))}
  />

  <div class="row">
    <button class="small" onclick={() => play(picks.slice(0, -1))}>{t('game.undo')}</button>
    <button class="small" onclick={() => play([])}>{t('game.restart')}</button>
    <label><input type="checkbox" bind:checked={hinting} />{t('game.hints')}</label>
  </div>
</div>

<style>
  .game {
    display: grid;
    gap: 0.7rem;
    max-width: 41.5rem;
    margin-inline: auto;
  }
  .row {
    gap: 0.4rem 0.8rem;
    justify-content: center;
  }
  label {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    font-size: 0.88rem;
  }
  input {
    width: 1.1rem;
    height: 1.5rem;
    margin: 0;
  }
  .numbers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    align-items: center;
    justify-content: center;
    font: 1.2rem var(--mono);
  }
  .numbers span {
    min-width: 3.3rem;
    padding: 0.7rem 0.5rem;
    border: 1.5px solid var(--tone);
    border-radius: 0.55rem;
    text-align: center;
  }
  .numbers :is(.blue, .orange),
  .take:not([aria-disabled='true']) {
    border-color: var(--tone);
    background: var(--tone-soft);
    cursor: pointer;
  }
  .numbers .gone {
    border-color: var(--line);
    color: var(--muted);
    text-decoration: line-through;
  }
  .said {
    min-height: 4.5em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
  }
</style>
