<!-- The fields of the problem that supplies a board's inputs. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import type { Input } from '../../input/read-input';
  import InputBar from '../../lesson/InputBar.svelte';
  import { type Lesson, setLesson } from '../../lesson/lesson.svelte';
  import type { Posed } from '../../lesson/problem';

  const { lesson, children }: { lesson: Lesson<Input, Posed>; children?: Snippet } = $props();
  setLesson(untrack(() => lesson));
</script>

<InputBar {children} />
