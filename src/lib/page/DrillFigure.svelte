<!-- A practice problem's figure. It is the whiteboard's, which is fetched when it comes into sight. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { getLesson } from '../lesson/lesson.svelte';
  import { figureId } from '../links/parts';
  import { Lazy } from '../ui/lazy.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import { paper } from '../ui/paper.svelte';
  import { watchSight } from '../ui/sight';

  const { method }: { method: string } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();

  const figure = new Lazy(async () => {
    const { Solved, loadSolvedBoard } = await import('../whiteboard/page/solving');
    return { Solved, board: await loadSolvedBoard(lesson, locale.id) };
  });

  let isSeen = $state(false);
  // A link puts the focus on the figure's place, and the figure takes it from there.
  $effect.pre(() => {
    const id = figureId(method);
    if (figure.current && document.activeElement?.id === id)
      void tick().then(() => document.getElementById(id)?.focus({ preventScroll: true }));
  });

  $effect(() => {
    if (isSeen || paper.preparing || lesson.players[method].presenting) figure.load();
  });
</script>

<div class="drill-figure" {@attach watchSight((now) => (isSeen ||= now))}>
  {#if figure.current}
    <figure.current.Solved board={figure.current.board} />
  {:else}
    <div id={figureId(method)} class="figure card waiting" tabindex="-1">
      {#if figure.failed}<LoadFailed />{/if}
      <noscript>{t('figure.needsScript')}</noscript>
    </div>
  {/if}
</div>

<style>
  .waiting {
    display: grid;
    place-content: center;
    min-height: clamp(31rem, 100svh - 6rem, 39rem);
  }
</style>
