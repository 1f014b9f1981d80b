<!-- The problem's recurrence as a recursive function with a memo. -->
<script lang="ts" module>
  import type { Lesson } from '../../lesson/lesson.svelte';
  import { fetchListings } from '../../listings/fetch';
  import type { Translations } from '../../listings/listing';
  import ActivityCode from '../ActivityCode.svelte';

  export async function prepare({ id }: Lesson): Promise<{ listings: Translations }> {
    return { listings: await fetchListings(id, 'Memoized') };
  }
</script>

<script lang="ts">
  const { listings }: { listings: Translations } = $props();
</script>

<ActivityCode {listings} />
