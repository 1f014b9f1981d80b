<!-- An iframe for this figure, or for one of its lesson's activities. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import { getLesson } from '../lesson/lesson.svelte';
  import { fragmentOf, type Link, writeFragment } from '../links/fragment';
  import { activityId } from '../links/parts';
  import { urlOf } from '../links/paths';
  import { randomSeed } from '../practice/seed';
  import CopyButton from '../ui/CopyButton.svelte';
  import { embedSteps } from './embed-steps';
  import { iframeSnippet } from './snippets';

  const { method, title }: { method: string; title: string } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();
  const player = $derived(lesson.players[method]);

  /** A lesson opens with its puzzle, and a challenge has none. */
  const names = lesson.activities.map(({ name }) => name);
  const activities: Record<string, string | undefined> = {
    puzzle: names[0] === 'Derive' ? undefined : names[0],
    rule: names.find((name) => name === 'Derive'),
    exercise: 'Exercise',
  };
  const kinds = [
    'figure',
    'present',
    ...Object.keys(activities).filter((each) => activities[each]),
  ];
  const seed = lesson.seed ?? randomSeed();

  let kind = $state('figure');
  let [fromText, toText] = $state(['', '']);
  let theme: Link['theme'] = $state();
  const length = $derived(player.recorded?.trace.length ?? 0);
  const steps = $derived(embedSteps(fromText, toText, player.step, length));
  const activity = $derived(activities[kind]);

  function fragment(): string {
    const view = kind === 'present' ? kind : undefined;
    if (!activity) return lesson.fragment(method, { seed: undefined, ...steps, view, theme });
    const at = activityId(activity);
    if (kind === 'puzzle') return writeFragment({ input: lesson.input, theme, at }, lesson.problem);
    return fragmentOf({ seed: kind === 'exercise' ? seed : undefined, theme, at });
  }

  function snippet(): string {
    const name = activity
      ? t('share.name', { lesson: lesson.title, figure: t(`embed.${kind}`) })
      : title;
    return iframeSnippet(name, urlOf(locale.id, lesson.id, 'embed') + fragment());
  }
</script>

<h3>{t('share.embed')}</h3>
<div class="row">
  <select aria-label={t('embed.what')} bind:value={kind}>
    {#each kinds as each (each)}<option value={each}>{t(`embed.${each}`)}</option>{/each}
  </select>
  <select aria-label={t('share.theme')} bind:value={theme}>
    {#each [undefined, 'light', 'dark'] as choice (choice)}
      <option value={choice}>{t(`share.theme.${choice ?? 'auto'}`)}</option>
    {/each}
  </select>
  {#if !activity}
    <label>
      {t('share.from')} <input inputmode="numeric" placeholder="0" bind:value={fromText} />
    </label>
    <label>
      {t('share.to')} <input inputmode="numeric" placeholder={String(length)} bind:value={toText} />
    </label>
  {/if}
  {#if steps || activity}
    <CopyButton label={t('share.iframe')} text={snippet} />
  {:else}
    <p role="alert">{t('share.badRange', { last: grouped(length) })}</p>
  {/if}
</div>

<style>
  label {
    font-size: 0.85rem;
  }
  input {
    width: 4.6rem;
  }
</style>
