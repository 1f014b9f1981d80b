<script lang="ts">
  import Exercise from '$lib/practice/Exercise.svelte';
  import { drill } from '../practice/drill';
</script>

<Exercise {drill} />
