<!-- Ways to take one step of a figure into notes. -->
<script lang="ts">
  import { page } from '$app/state';
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import { writeInput } from '../input/read-input';
  import { getLesson } from '../lesson/lesson.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import { pathTo } from '../links/paths';
  import { embedSteps } from './embed-steps';
  import Exports from './Exports.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { iframeSnippet } from './snippets';

  const { method, onclose }: { method: string; onclose: () => void } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const { problem } = lesson;
  const player = $derived(lesson.players[method]);

  let [fromText, toText] = $state(['', '']);
  let theme: 'light' | 'dark' | undefined = $state();
  const length = $derived(player.recorded?.trace.length ?? 0);
  const steps = $derived(embedSteps(fromText, toText, player.step, length));

  const urlOf = (hash: string, ...more: string[]): string =>
    new URL(pathTo(locale.id, lesson.id, ...more) + hash, page.url).href;
  const title = $derived(t('share.name', { lesson: lesson.title, figure: t(`${method}.title`) }));
  const link = $derived(urlOf(lesson.fragment(method, { seed: undefined })));
  const embed = $derived(
    steps && urlOf(lesson.fragment(method, { seed: undefined, ...steps, theme }), 'embed'),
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
      {t('share.from')} <input inputmode="numeric" placeholder="0" bind:value={fromText} />
    </label>
    <label>
      {t('share.to')} <input inputmode="numeric" placeholder={String(length)} bind:value={toText} />
    </label>
    <select aria-label={t('share.theme')} bind:value={theme}>
      {#each [undefined, 'light', 'dark'] as choice (choice)}
        <option value={choice}>{t(`share.theme.${choice ?? 'auto'}`)}</option>
      {/each}
    </select>
    {#if embed}
      <CopyButton label={t('share.iframe')} text={() => iframeSnippet(title, embed)} />
    {:else}
      <p role="alert">{t('share.badRange', { last: grouped(length) })}</p>
    {/if}
  </div>

  {#if player.recorded?.trace.length && player.onShow}
    <Exports
      spec={problem.figures[method]}
      {player}
      recorded={player.recorded}
      input={lesson.input}
      shown={player.onShow()}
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
  input {
    width: 5.2rem;
  }
</style>
