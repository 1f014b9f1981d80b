<!-- Ways to take one step of a figure into notes. -->
<script lang="ts">
  import { page } from '$app/state';
  import { getLanguage } from '../i18n/context';
  import { writeInput } from '../input/read-input';
  import { getLesson } from '../lesson/lesson.svelte';
  import CopyButton from '../site/CopyButton.svelte';
  import { pathTo } from '../site/paths';
  import Exports from './Exports.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { iframeSnippet } from './snippets';

  const { method, onclose }: { method: string; onclose: () => void } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const { problem } = lesson;
  const player = $derived(lesson.players[method]);

  let from: number | null = $state(null);
  let to: number | null = $state(null);
  let theme: 'light' | 'dark' | undefined = $state();
  const steps = $derived([from, to].filter((step) => step !== null));
  const legal = $derived(
    steps.every((step) => Number.isInteger(step) && step >= 0) && !(steps[0] > steps[1]),
  );

  const urlOf = (hash: string, ...more: string[]): string =>
    new URL(pathTo(locale.id, lesson.id, ...more) + hash, page.url).href;
  const title = $derived(t('share.name', { lesson: lesson.title, figure: t(`${method}.title`) }));
  const link = $derived(urlOf(lesson.fragment(method, { seed: undefined })));
  const embed = $derived(
    urlOf(
      lesson.fragment(method, {
        seed: undefined,
        from: from ?? undefined,
        to: to ?? undefined,
        theme,
      }),
      'embed',
    ),
  );
</script>

<ShareDialog
  heading={t('share.title', { step: player.step })}
  {link}
  label={t('share.step', { title, step: player.step })}
  {onclose}
>
  <h3>{t('share.embed')}</h3>
  <div class="row">
    <label>
      {t('share.from')} <input type="number" min="0" placeholder="0" bind:value={from} />
    </label>
    <label>
      {t('share.to')}
      <input
        type="number"
        min="0"
        placeholder={String(player.recorded?.trace.length ?? '')}
        bind:value={to}
      />
    </label>
    <select aria-label={t('share.theme')} bind:value={theme}>
      {#each [undefined, 'light', 'dark'] as choice (choice)}
        <option value={choice}>{t(`share.theme.${choice ?? 'auto'}`)}</option>
      {/each}
    </select>
    {#if legal}
      <CopyButton label={t('share.iframe')} text={() => iframeSnippet(title, embed)} />
    {:else}
      <p role="alert">{t('share.badRange')}</p>
    {/if}
  </div>

  {#if player.recorded?.trace.length}
    <Exports
      spec={problem.figures[method]}
      {player}
      recorded={player.recorded}
      input={lesson.input}
      tones={problem.tones}
      {title}
      {method}
      given={Object.entries(writeInput(problem, lesson.input, 'typed')).map((field) =>
        field.join(' = '),
      )}
      name="{lesson.id}-{method}"
    />
  {/if}
</ShareDialog>

<style>
  label {
    font-size: 0.85rem;
  }
  [type='number'] {
    width: 4.6rem;
  }
</style>
