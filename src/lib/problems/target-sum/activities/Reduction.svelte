<!-- From signs to a subset, on the reader's numbers. -->
<script lang="ts">
  import { sum } from 'd3';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { goalCaption } from '../reduction';
  import type { Puzzle } from '../input';
  import SignBoard from '../SignBoard.svelte';
  import { fits, plusIndexes } from '../signs';

  const { t } = getLanguage();
  const lesson = getLesson<Puzzle>();
  const { nums } = $derived(lesson.input);

  const noted = $derived(lesson.notes['reduction.signs']);
  const signs = $derived(
    fits(noted, lesson.input) ? noted : nums.map((_, index) => 'mp'[index % 2]).join(''),
  );
  const total = $derived(sum(nums));
  const inPlus = $derived(sum(plusIndexes(signs), (index) => nums[index]));
  const facts = $derived({
    plus: inPlus,
    minus: total - inPlus,
    sum: total,
    result: 2 * inPlus - total,
  });
</script>

<SignBoard
  puzzle={lesson.input}
  {signs}
  onflip={(flipped) => lesson.note({ 'reduction.signs': flipped })}
  reduced
/>
<div class="working">
  <p><Rich text={t.rich('reduction.difference', facts)} /></p>
  <p><Rich text={t.rich('reduction.total', facts)} /></p>
  <p class="conclusion"><Rich text={t.rich('reduction.twice', facts)} /></p>
  <p><Rich text={goalCaption({ input: lesson.input, t })} /></p>
</div>

<style>
  .working {
    width: fit-content;
    margin: 0.75rem auto 0;
  }
  p {
    margin: 0.25rem 0;
  }
  .conclusion {
    padding-block: 0.25rem;
    border-top: 1px solid var(--ink);
  }
</style>
