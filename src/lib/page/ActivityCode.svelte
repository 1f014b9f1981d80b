<!-- An activity's own program, in the reader's language. -->
<script lang="ts" module>
  import { pathTo } from '../links/paths';
  import type { Translations } from '../listings/listing';

  /** The build writes these files: see src/routes/listings/. */
  export async function fetchListings<T = Translations>(
    lesson: string,
    activity: string,
  ): Promise<T> {
    return (await fetch(`${pathTo('listings', lesson)}${activity}.json`)).json();
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import CodePanel from '../figure/code/CodePanel.svelte';
  import { getLesson } from '../lesson/lesson.svelte';
  import { languageChoice } from '../listings/choice.svelte';

  const { listings, place }: { listings: Translations; place?: string } = $props();
  // A practice problem has no roles to colour.
  const { tones = {} } = getLesson().problem;

  // An embedded activity has no figure to do this.
  onMount(() => languageChoice.recall());
</script>

<CodePanel listing={listings[languageChoice.current]} {place} {tones} />
