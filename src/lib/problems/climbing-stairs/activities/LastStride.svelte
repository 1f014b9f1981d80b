<!-- Take the last stride off every way, and find two smaller staircases. -->
<script lang="ts">
  import { Play } from '$lib/families/puzzle/play';
  import { getLanguage } from '$lib/i18n/context';
  import Groups from '../Groups.svelte';
  import type { Staircase } from '../recurrence';

  const { t } = getLanguage();
  const play = new Play<Staircase>('stride');
  const undone = $derived(play.noted('undone') === '1');
</script>

<div class="puzzle">
  <div class="row">
    <button class="primary" onclick={() => play.note({ undone: undone ? '' : '1' })}>
      {t(undone ? 'stride.redo' : 'stride.undo')}
    </button>
  </div>
  <div class="stack" aria-live="polite"><Groups top={play.input.n} {undone} /></div>
</div>
