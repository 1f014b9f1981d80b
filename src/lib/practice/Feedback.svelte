<script lang="ts">
  import Rich from '../i18n/Rich.svelte';
  import type { Remarks } from './remarks';

  const { remarks, hook }: { remarks: Remarks | undefined; hook?: string } = $props();
</script>

<div aria-live="polite">
  {#if remarks}
    <div
      class={['remarks', { right: /^(right|pass)$/.test(remarks.verdict) }]}
      data-testid={hook}
      data-value={remarks.verdict}
    >
      {#each remarks.paragraphs as text, index (index)}<p><Rich {text} /></p>{/each}
    </div>
  {/if}
</div>

<style>
  .remarks {
    padding: 0.2rem 0.75rem;
    border-left: 3px solid var(--bad);
    border-radius: 0.3rem;
    background: var(--bad-soft);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  .right {
    border-color: var(--good);
    background: var(--good-soft);
  }
  p {
    margin: 0.25rem 0;
  }
</style>
