<!-- A variant's input. -->
<script lang="ts">
  import type { Input } from '../input/read-input';
  import type { Problem } from '../lesson/problem';

  const { problem, input }: { problem: Problem; input: Input } = $props();
</script>

<p class="given">
  {#each Object.entries(problem.fields) as [name, field] (name)}
    <span data-field={name}>{name} = <b>{field.literal(input[name])}</b></span>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2em;
    margin: 0.6em 0;
    font-family: var(--mono);
  }
</style>
