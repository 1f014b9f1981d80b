<!-- Test me for a lecture: one press shows the next cell without its value, and another reveals it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { sceneAt } from '../figure/recorded';
  import { cellName } from '../figure/sheet/plane';
  import type { Asking } from '../figure/spec';
  import Stage from '../figure/Stage.svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';

  const stage: ComponentProps<typeof Stage> = $props();
  const { spec, player, recorded, input } = $derived(stage);
  const { t } = getLanguage();

  const question = $derived.by((): Asking | undefined => {
    if (!player.asking) return undefined;
    const moment = sceneAt(recorded, player.step, input, t).moment.nextWithoutValue();
    if (!moment?.current) return undefined;
    const { table, key } = moment.current;
    return {
      sheet: spec.sheet?.({ input, moment, t }),
      spotlight: { asked: key, arrows: [] },
      caption: undefined,
      sentence: t.rich('present.question', { cell: cellName(table, key) }),
      onpick: () => {},
    };
  });
</script>

{#snippet panel()}
  <div role="status">
    <p><Rich text={question?.sentence ?? []} /></p>
    <span class="hint">{t('present.reveal')}</span>
  </div>
{/snippet}

<Stage {...stage} {question} panel={question && panel} />

<style>
  div {
    display: grid;
    place-content: center;
    height: 100%;
    text-align: center;
  }
  p {
    margin: 0;
    font-size: 2rem;
  }
</style>
