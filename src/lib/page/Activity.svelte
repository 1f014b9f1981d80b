<!-- Something to do besides stepping a figure. It starts when it comes into sight. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { filesOf } from 'virtual:lesson-files';
  import { getLanguage } from '../i18n/context';
  import InputBar from '../lesson/InputBar.svelte';
  import { activityId } from '../links/parts';
  import { loadSlips } from '../practice/load';
  import type { ActivityProps } from '../practice/activity';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import { Lazy } from '../ui/lazy.svelte';
  import { getLesson, type Lesson } from '../lesson/lesson.svelte';
  import { paper } from '../ui/paper.svelte';
  import { watchSight } from '../ui/sight';

  /** `standalone` is for one that does not use the page's input. */
  const { name, standalone = false }: { name: string; standalone?: boolean } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();

  interface Module {
    default: Component<ActivityProps>;
    /** Fetches more props, for an activity that needs files of its own. */
    prepare?(lesson: Lesson, locale: string): Promise<object>;
  }
  const shared = import.meta.glob<Module>('./activities/*.svelte');

  /** A lesson's own, or else one that every lesson can have. */
  async function fetchBody(): Promise<Module> {
    const path = `./activities/${name}.svelte`;
    return (await filesOf(lesson.id))[path]?.<Module>() ?? shared[path]();
  }

  const body = new Lazy(async () => {
    const [{ default: Body, prepare }, slips, solution] = await Promise.all([
      fetchBody(),
      // A practice problem has no slips, and none of its activities needs them.
      'practice' in lesson.problem ? loadSlips(lesson, locale.id, t) : (undefined as never),
      lesson.problem.solution?.(),
    ]);
    return { Body, props: { slips, solution, ...(await prepare?.(lesson, locale.id)) } };
  });

  let onScreen = $state(false);
  const inSight = $derived(onScreen || paper.printing);
  let seen = $state(false);

  $effect(() => {
    if (inSight) seen = true;
    if (inSight || paper.preparing) body.load();
  });

  const use = (): void => void (lesson.at = activityId(name));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (Tab must not pass it by before it loads) -->
<div
  id={activityId(name)}
  tabindex={seen ? -1 : 0}
  class="activity card"
  data-activity={name}
  data-on-paper={t('figure.onPaper')}
  onfocusin={use}
  {@attach watchSight((now) => (onScreen = now))}
>
  {#if seen && body.current}
    {#if !standalone}<InputBar />{/if}
    {const { Body, props } = body.current}
    <div class="body"><Body {inSight} {...props} /></div>
  {:else if seen && body.failed}
    <LoadFailed />
  {/if}
  <noscript><p class="body">{t('figure.needsScript')}</p></noscript>
</div>

<style>
  .activity {
    font-size: 0.94rem;
    line-height: 1.5;
    outline: none;
    break-inside: avoid;
  }
  .activity:not(:has(div)) {
    min-height: 24rem;
  }
  .body {
    padding: 1rem 1.25rem;
  }
  @media (max-width: 700px) {
    .body {
      padding: 0.75rem 0.6rem;
    }
  }
  @media print {
    .activity:not(:has(div)) {
      min-height: 0;
      padding: 0.5rem 1rem;
    }
    .activity:not(:has(div))::before {
      color: var(--muted);
      content: attr(data-on-paper);
    }
  }
</style>
