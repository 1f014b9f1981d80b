<!-- The full table, walked back into a game. -->
<script lang="ts">
  import SheetView from '$lib/figure/sheet/SheetView.svelte';
  import type { Arrow } from '$lib/figure/spotlight';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import { Moment } from '$lib/trace/moment';
  import { bestGame, leadIn, remaining, without } from '../best-game';
  import { standing } from '../figures/lead';
  import { rangeSheet, rangeStrip } from '../figures/range';
  import type { Game } from '../input';
  import { table } from '../methods/table';
  import Scores from '../Scores.svelte';

  /** More of the path than any view can show. */
  const SHOWN_MOVES = 40;

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Game>();
  const { nums } = $derived(lesson.input);
  const run = liveTrace(
    table,
    () => lesson.input,
    () => inSight,
  );

  const game = $derived(run.trace ? bestGame(nums, run.trace) : []);
  const within = (move: number): number => Math.max(0, Math.min(move, nums.length));
  const played = $derived(within(parseInt(lesson.notes['walk.move']) || 0));
  const goTo = (move: number): void => lesson.note({ 'walk.move': String(within(move) || '') });
  const moves = $derived(game.slice(0, played));
  const over = $derived(played === nums.length);
  const range = $derived(over ? undefined : remaining(nums, moves));

  const path = $derived(
    moves
      .slice(0, nums.length - 1)
      .slice(-SHOWN_MOVES)
      .map((move): Arrow => ({
        from: move.range,
        to: without(move.range, move.end),
        value: undefined,
        tone: lesson.problem.tones[move.end],
      })),
  );
</script>

{#if run.trace}
  {const moment = $derived(new Moment(run.trace, run.trace.length))}
  {const last = $derived(moves.at(-1))}
  {const lead = $derived(leadIn(run.trace, [0, nums.length - 1]))}
  <div class="walk">
    <div class="picture">
      <SheetView
        {moment}
        sheet={{
          ...rangeSheet({ input: lesson.input, moment, t }),
          strip: rangeStrip(nums, range, t),
        }}
        spotlight={{ key: range ?? last?.range, arrows: path }}
      />
    </div>
    <div class="story">
      <Scores {moves} names={[t('player.one'), t('player.two')]} />
      <div class="said" aria-live="polite">
        {#if last}
          {const [i, j] = $derived(last.range)}
          {const facts = $derived({
            player: last.player + 1,
            number: last.number,
            i,
            j,
            value: leadIn(run.trace, last.range),
          })}
          <p><Rich text={t.rich(i === j ? 'walk.only' : `walk.${last.end}`, facts)} /></p>
        {:else}
          <p><Rich text={t.rich('walk.start', { j: nums.length - 1, value: lead })} /></p>
        {/if}
        {#if last && over}
          {const [one, two] = $derived(last.scores)}
          <p><Rich text={t.rich(`walk.${standing(lead)}`, { one, two, by: Math.abs(lead) })} /></p>
        {/if}
      </div>
      <div class="row">
        <button onclick={() => goTo(played - 1)}>{t('walk.back')}</button>
        <button class="primary" onclick={() => goTo(played + 1)}>
          {t('walk.next')}
        </button>
        <button onclick={() => goTo(over ? 0 : nums.length)}>
          {t(over ? 'walk.again' : 'walk.all')}
        </button>
      </div>
    </div>
  </div>
{:else}
  <div class="walk">
    <div class="picture"><progress aria-label={t('figure.working')}></progress></div>
  </div>
{/if}

<style>
  .walk {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 0.5rem 1.5rem;
  }
  .picture {
    height: 21rem;
  }
  .story {
    display: grid;
    gap: 0.5rem;
    align-content: center;
  }
  .said {
    min-height: 8.5rem;
    overflow-wrap: anywhere;
  }
  p {
    margin: 0.5rem 0;
  }
</style>
