<!-- The rule builder, whose text goes into the editor as it grows. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Builder } from '../builder/builder.svelte';
  import RuleBuilder from '../builder/RuleBuilder.svelte';
  import type { Attempt } from './attempt.svelte';

  const { attempt, builder }: { attempt: Attempt; builder: Builder } = $props();
  const { text, isFinished } = $derived(builder);

  onMount(() => attempt.task.occasion.recordHelp('parts'));

  // A rule that was finished elsewhere is not checked until the reader asks.
  let wasFinished = untrack(() => isFinished);
  $effect(() => {
    const [built, isNews] = [text, isFinished && !wasFinished];
    wasFinished = isFinished;
    untrack(() => {
      attempt.takeBuilt(built);
      if (isNews) void attempt.check();
    });
  });
</script>

<div class="card"><RuleBuilder {builder} /></div>

<style>
  .card {
    padding: 0.75rem 0.9rem;
  }
</style>
