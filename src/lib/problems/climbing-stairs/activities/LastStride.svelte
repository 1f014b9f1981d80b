<!-- Take the last stride off every way, and find two smaller staircases. -->
<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import Groups from '../Groups.svelte';
  import type { Staircase } from '../recurrence';

  const { t } = getLanguage();
  const lesson = getLesson<Staircase>();
  const undone = $derived(lesson.notes['stride.undone'] === '1');
</script>

<div class="sorted">
  <button class="primary" onclick={() => lesson.note({ 'stride.undone': undone ? '' : '1' })}>
    {t(undone ? 'stride.redo' : 'stride.undo')}
  </button>
  <div class="groups" aria-live="polite"><Groups top={lesson.input.n} {undone} /></div>
</div>

<style>
  .sorted {
    max-width: 41.5rem;
    margin-inline: auto;
  }
  .groups {
    display: grid;
    gap: 0.6rem;
    margin-top: 0.5rem;
  }
</style>
