<!-- An iframe for this figure, or for one of its lesson's activities. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { getLesson } from '../lesson/lesson.svelte';
  import { fragmentOf, type Link, writeFragment } from '../links/fragment';
  import { activityId } from '../links/parts';
  import { urlOf } from '../links/paths';
  import { randomSeed } from '../practice/seed';
  import EmbedOptions from './EmbedOptions.svelte';
  import { iframeSnippet } from './snippets';

  const { method, title }: { method: string; title: string } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();

  /** A lesson opens with its puzzle, and a challenge has none. */
  const names = lesson.activities.map(({ name }) => name);
  const activities: Record<string, string | undefined> = {
    puzzle: names[0] === 'Derive' ? undefined : names[0],
    rule: names.find((name) => name === 'Derive'),
    exercise: 'Exercise',
  };
  const seed = lesson.seed ?? randomSeed();

  function fragment(keys: Partial<Link>, kind: string | undefined): string {
    if (!kind) return lesson.fragment(method, { seed: undefined, ...keys });
    const [{ theme }, at] = [keys, activityId(activities[kind] ?? '')];
    if (kind === 'puzzle') return writeFragment({ input: lesson.input, theme, at }, lesson.problem);
    return fragmentOf({ seed: kind === 'exercise' ? seed : undefined, theme, at });
  }

  function snippet(keys: Partial<Link>, kind: string | undefined): string {
    const name = kind
      ? t('share.name', { lesson: lesson.title, figure: t(`embed.${kind}`) })
      : title;
    return iframeSnippet(name, urlOf(locale.id, lesson.id, 'embed') + fragment(keys, kind));
  }
</script>

<EmbedOptions
  player={lesson.players[method]}
  activities={Object.keys(activities).filter((kind) => activities[kind])}
  {snippet}
/>
