<!-- A variant's input. -->
<script lang="ts">
  import type { Input } from '../input/read-input';
  import type { Problem } from '../lesson/problem';

  const { problem, input }: { problem: Problem; input: Input } = $props();

  /** A line may break between the rows of a grid, and nowhere else. */
  const rowsOf = (literal: string): string[] => literal.split(/(?<=\], )/);
</script>

<p class="given">
  {#each Object.entries(problem.fields) as [name, field] (name)}
    <span data-field={name}>
      {name} =
      <b>
        {#each rowsOf(field.literal(input[name])) as row, index (index)}<span>{row}</span>{/each}
      </b>
    </span>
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
  b span {
    display: inline-block;
    white-space: pre-wrap;
  }
</style>
