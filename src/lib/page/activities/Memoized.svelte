<!-- The problem's recurrence as a recursive function with a memo. -->
<script lang="ts" module>
  import type { Translations } from '../../listings/listing';
  import ActivityCode, { fetchListings } from '../ActivityCode.svelte';

  export async function prepare(lesson: string): Promise<{ listings: Translations }> {
    return { listings: await fetchListings(lesson, 'Memoized') };
  }
</script>

<script lang="ts">
  const { listings }: { listings: Translations } = $props();
</script>

<ActivityCode {listings} />
