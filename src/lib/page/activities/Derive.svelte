<!-- The reader writes the recurrence. Released links know this activity by the name Derive. -->
<script lang="ts" module>
  import type { Lesson } from '../../lesson/lesson.svelte';
  import type { Attempt } from '../../write/attempt.svelte';
  import { loadAttempt } from '../../write/load';

  export async function prepare(lesson: Lesson, locale: string): Promise<{ attempt: Attempt }> {
    return { attempt: await loadAttempt(lesson, locale) };
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage, setLanguage } from '../../i18n/context';
  import Write from '../../write/Write.svelte';

  const { attempt }: { attempt: Attempt } = $props();
  setLanguage({ locale: getLanguage().locale, t: untrack(() => attempt.task.t) });
</script>

<Write {attempt} />
