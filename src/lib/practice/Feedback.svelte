<script lang="ts" module>
  import type { Text } from '../i18n/translate';

  export interface Reply {
    /** `right`, the ids of the slips that fit, or `wrong`. */
    verdict: string;
    paragraphs: Text[];
  }
</script>

<script lang="ts">
  import Rich from '../i18n/Rich.svelte';

  const { reply, hook }: { reply: Reply | undefined; hook?: string } = $props();
</script>

<div aria-live="polite">
  {#if reply}
    <div
      class={['reply', { right: reply.verdict === 'right' }]}
      data-testid={hook}
      data-value={reply.verdict}
    >
      {#each reply.paragraphs as text, index (index)}<p><Rich {text} /></p>{/each}
    </div>
  {/if}
</div>

<style>
  .reply {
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
