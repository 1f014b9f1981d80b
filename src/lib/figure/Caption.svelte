<!-- The line under a picture. At the last step it states the answer. -->
<script lang="ts">
  import Rich from '../i18n/Rich.svelte';
  import type { Text } from '../i18n/translate';
  import type { Player } from './player.svelte';
  import type { View, Scene } from './spec';

  interface Props {
    spec: View;
    scene: Scene;
    caption: Text | undefined;
    player: Player;
  }
  const { spec, scene, caption, player }: Props = $props();
  const { moment, difference, t } = $derived(scene);
  const answer = $derived(String(moment.answer));
</script>

<div class={['caption', { long: moment.atEnd && answer.length > 12 }]}>
  {#if caption}<p class={['note', { yields: moment.atEnd }]}><Rich text={caption} /></p>{/if}
  {#if difference && !moment.atEnd}
    <button class="small" onclick={() => player.seek(difference.step)}>
      {t('figure.difference')}
    </button>
  {/if}
  {#if moment.atEnd}
    <p class="answer" data-testid="answer" data-value={answer}>
      <Rich text={spec.verdict(scene)} />
    </p>
  {/if}
</div>

<style>
  .caption {
    display: flex;
    flex: none;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
    height: 2.25rem;
    font-size: 0.86rem;
    line-height: 1.2;
    text-align: center;
  }
  p {
    margin: 0;
  }
  .note {
    color: var(--muted);
  }
  .answer {
    padding: 0.3rem 0.8rem;
    border: 1px solid var(--good);
    border-radius: 1rem;
    background: var(--good-soft);
    overflow-wrap: anywhere;
  }
  .long .note {
    display: none;
  }
  .long .answer {
    padding-block: 0.1rem;
    font-size: 0.72rem;
  }
  @media (max-width: 900px) {
    .caption {
      font-size: 0.78rem;
    }
    .yields {
      display: none;
    }
    .answer {
      padding-block: 0.1rem;
    }
  }
  @media screen and (max-width: 660px), screen and (max-height: 500px) {
    .caption {
      height: 1.9rem;
      font-size: 0.74rem;
      line-height: 1.1;
    }
    .answer {
      padding: 0.05rem 0.5rem;
    }
  }
</style>
