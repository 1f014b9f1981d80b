<!-- The game itself, against best play. -->
<script lang="ts">
  import { range as indexes } from 'd3';
  import MoveButton from '$lib/families/puzzle/MoveButton.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import StepPuzzle from '$lib/families/puzzle/StepPuzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { exact, shorten } from '$lib/i18n/numbers';
  import Rich from '$lib/i18n/Rich.svelte';
  import { solved } from '$lib/lesson/solved.svelte';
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
  const play = new Play<Game>('game');
  const { nums } = $derived(play.input);
  const { tones } = play.lesson.problem;
  const run = solved(table, () => inSight);

  /** The side that the reader chose here, which lasts through a new input. */
  let chosenSide = $state('0');
  const reader = $derived((play.noted('side') || chosenSide) === '1' ? 1 : 0);
  const picks = $derived(
    [...play.noted('picks')].map((letter): End => (letter === 'l' ? 'left' : 'right')),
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

  function keep(ends: End[], side: number = reader): void {
    chosenSide = String(side);
    play.note({ side: chosenSide, picks: ends.map((end) => end[0]).join('') });
  }

  function pick(end: End): void {
    if (over || !run.trace) return;
    keep([...picks, end]);
    if (over) play.finish();
  }
</script>

<StepPuzzle {play} note="picks" moves={play.noted('picks')}>
  <div class="row" role="radiogroup" aria-label={t('game.side')}>
    {#each [0, 1] as side (side)}
      <label class="row">
        <input
          type="radio"
          name="side"
          checked={side === reader}
          onchange={() => keep([], side)}
        />{t(`game.side.${side}`)}
      </label>
    {/each}
  </div>

  <div
    class="row numbers"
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
        class={['tile', end && tones[end], { toned: end, gone: k < i || k > j }]}
        onclick={() => end && pick(end)}
      >
        {shorten(nums[k], 7)}
      </span>
    {/each}
  </div>

  <div class="row">
    {#each ['left', 'right'] as const as end (end)}
      <MoveButton tone={tones[end]} allowed={!over} onchoose={() => pick(end)}>
        {t(`game.take.${end}`)}
      </MoveButton>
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
            href={play.lesson.linkTo('table', {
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

  {#snippet more()}
    <label class="row"><input type="checkbox" bind:checked={hinting} />{t('game.hints')}</label>
  {/snippet}
</StepPuzzle>

<style>
  [role='radiogroup'] {
    gap: 0.4rem 0.8rem;
  }
  label {
    font-size: 0.88rem;
  }
  input {
    width: 1.1rem;
    height: 1.5rem;
    margin: 0;
  }
  .numbers {
    font-size: 1.2rem;
  }
  .tile {
    min-width: 3.3rem;
    padding: 0.7rem 0.5rem;
  }
  .toned {
    cursor: pointer;
  }
  .gone {
    border-color: var(--line);
    color: var(--muted);
    text-decoration: line-through;
  }
  .said {
    min-height: 4.5em;
    overflow-wrap: anywhere;
  }
</style>
