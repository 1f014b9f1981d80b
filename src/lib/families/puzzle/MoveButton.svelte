<!-- A button for one move, in the colour of its choice. It stays in place while it is not allowed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from '../../figure/tone';

  interface Props {
    tone: Tone;
    allowed: boolean;
    onchoose: () => void;
    children: Snippet;
  }
  const { tone, allowed, onchoose, children }: Props = $props();
</script>

<button
  class={allowed ? [tone, 'toned'] : []}
  aria-disabled={!allowed}
  onclick={() => allowed && onchoose()}
>
  {@render children()}
</button>
