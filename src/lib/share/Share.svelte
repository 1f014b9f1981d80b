<!-- Ways to take a figure into notes, slides and homework. -->
<script lang="ts">
  import type { View } from '../figure/spec';
  import { getLanguage } from '../i18n/context';
  import { shorten } from '../i18n/numbers';
  import { writeInput } from '../input/read-input';
  import { getLesson } from '../lesson/lesson.svelte';
  import { urlOf } from '../links/paths';
  import ClassSetLink from './ClassSetLink.svelte';
  import Embed from './Embed.svelte';
  import Exports from './Exports.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import Slides from './slides/Slides.svelte';

  /** As much of an input as a slide's heading has room for. */
  const HEADING_INPUT = 90;

  /** `spec` is the figure as it is on show, which may be with a slip. */
  const { method, spec, onclose }: { method: string; spec: View; onclose: () => void } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const { problem, input } = lesson;
  const player = $derived(lesson.players[method]);
  const { recorded, first, last } = $derived(player);

  const title = $derived(t('share.name', { lesson: lesson.title, figure: t(`${method}.title`) }));
  const name = $derived(`${lesson.id}-${method}`);
  const given = Object.entries(writeInput(problem, input, 'typed')).map((field) =>
    field.join(' = '),
  );
  const heading = $derived(`${title} · ${shorten(given.join(' · '), HEADING_INPUT)}`);
  const question = $derived(
    ['problem.statement', ...(method === 'table' ? ['problem.cell'] : [])].map((key) =>
      t.rich(key),
    ),
  );
</script>

<ShareDialog
  heading={t('share.title', { step: player.step })}
  link={urlOf(locale.id, lesson.id) + lesson.fragment(method, { seed: undefined })}
  label={t('share.step', { title, step: player.step })}
  {onclose}
>
  <Embed {method} {title} />
  {#if recorded?.trace.length && player.onShow}
    <Slides deck={{ spec, recorded, input, tones: problem.tones, heading }} {first} {last} {name} />
    <Exports
      {spec}
      {player}
      {recorded}
      {input}
      shown={player.onShow()}
      tones={problem.tones}
      {title}
      {method}
      {question}
      {given}
      {name}
    />
  {/if}
  <ClassSetLink page={lesson.id} />
</ShareDialog>
