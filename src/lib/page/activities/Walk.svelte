<!-- The full table, walked back from its answer a move at a time. -->
<script lang="ts" module>
  import type { Lesson } from '../../lesson/lesson.svelte';
  import { fetchListings } from '../../listings/fetch';
  import type { Translations } from '../../listings/listing';
  import ActivityCode from '../ActivityCode.svelte';

  export async function prepare({ id }: Lesson): Promise<{ listings: Translations }> {
    return { listings: await fetchListings(id, 'Walk') };
  }
</script>

<script lang="ts">
  import SheetView from '../../figure/sheet/SheetView.svelte';
  import type { Arrow } from '../../figure/spotlight';
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import { getLesson } from '../../lesson/lesson.svelte';
  import { mainSolver } from '../../lesson/problem';
  import { solved } from '../../lesson/solved.svelte';
  import type { ActivityProps } from '../../practice/activity';

  /** More of the path than any view can show. */
  const SHOWN_MOVES = 40;

  const { inSight, solution, listings }: ActivityProps & { listings: Translations } = $props();
  const { t } = getLanguage();
  const lesson = getLesson();
  const { problem } = lesson;
  const { input } = $derived(lesson);
  const run = solved(mainSolver(problem), () => inSight);

  const { moment, moves = [] } = $derived(run);
  const within = (move: number): number => Math.max(0, Math.min(move, moves.length));
  const played = $derived(within(parseInt(lesson.notes['walk.move']) || 0));
  const goTo = (move: number): void => lesson.note({ 'walk.move': String(within(move) || '') });
  const over = $derived(played === moves.length);

  const arrows = $derived(
    moves
      .slice(Math.max(0, played - SHOWN_MOVES), played)
      .flatMap(({ state, option: { reads, role, parts } }) =>
        reads.map((to, index): Arrow => ({
          from: state,
          to,
          value: undefined,
          tone: problem.tones[parts?.[index] ?? role],
        })),
      ),
  );
</script>

<div class="walk">
  {#if moment && run.moves && solution}
    {const sheet = $derived(
      problem.figures.table.declared.sheet({ input, moment, t }, moves[played]?.state),
    )}
    {const key = $derived((moves[played] ?? moves.at(-1))?.state ?? moment.current?.key)}
    <div class="picture">
      {#if sheet}<SheetView {moment} {sheet} spotlight={{ key, arrows }} />{/if}
    </div>
    <div class="story">
      <solution.default {input} {moves} {played} />
      <div class="said" aria-live="polite">
        {#each solution.narrate({ input, moves, played }, t) as text, index (index)}
          <p><Rich {text} /></p>
        {/each}
      </div>
      <div class="row">
        <button onclick={() => goTo(played - 1)}>{t('walk.back')}</button>
        <button class="primary" onclick={() => goTo(played + 1)}>{t('walk.next')}</button>
        <button onclick={() => goTo(over ? 0 : moves.length)}>
          {t(over ? 'walk.again' : 'walk.all')}
        </button>
      </div>
    </div>
  {:else}
    <div class="picture"><progress aria-label={t('figure.working')}></progress></div>
  {/if}
  <div class="code">
    <ActivityCode {listings} place={moves[played - 1]?.option.role ?? 'start'} />
  </div>
</div>

<style>
  .walk {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(22rem, 40%)), 1fr));
    gap: 0.5rem 1.5rem;
  }
  .picture {
    height: 21rem;
  }
  .story {
    display: grid;
    gap: 0.5rem;
    align-content: center;
    min-width: 0;
  }
  .code {
    display: flex;
    flex-direction: column;
    grid-column: 1 / -1;
    min-width: 0;
    /* With the table it fits on a laptop's screen. The lines of the move are kept in view. */
    max-height: 16rem;
  }
  .said {
    min-height: 8.5rem;
    overflow-wrap: anywhere;
  }
  p {
    margin: 0.5rem 0;
  }
  @media print {
    .code {
      max-height: none;
    }
  }
  /* As wide as a figure, so that a table which fits there fits here. */
  @media (max-width: 700px) {
    .picture {
      margin-inline: -0.6rem;
    }
  }
</style>
