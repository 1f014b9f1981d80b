<!-- The fields of the problem that supplies a board's inputs. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import InputBar from '../../lesson/InputBar.svelte';
  import { type Lesson, setLesson } from '../../lesson/lesson.svelte';

  const { lesson, children }: { lesson: Lesson; children?: Snippet } = $props();
  setLesson(untrack(() => lesson));
</script>

<InputBar {children} />
