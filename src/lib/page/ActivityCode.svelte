<!-- An activity's own program, in the reader's language. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import CodePanel from '../figure/code/CodePanel.svelte';
  import { getLesson } from '../lesson/lesson.svelte';
  import { languageChoice } from '../listings/choice.svelte';
  import type { Translations } from '../listings/listing';

  const { listings, place }: { listings: Translations; place?: string } = $props();
  // A practice problem has no roles to colour.
  const { tones = {} } = getLesson().problem;

  // An embedded activity has no figure to do this.
  onMount(() => languageChoice.recall());
</script>

<CodePanel listing={listings[languageChoice.current]} {place} {tones} />
