<!--
  The activity Programs: a practice problem's solutions, bottom-up and memoized. It is not in
  activities/, because every lesson's page carries the list of those.
-->
<script lang="ts" module>
  import type { Messages } from '../i18n/translate';
  import type { Lesson } from '../lesson/lesson.svelte';
  import { fetchListings } from '../listings/fetch';
  import type { Programs } from '../listings/listing';
  import { loadBoardMessages } from '../whiteboard/messages';
  import ActivityCode from './ActivityCode.svelte';

  interface Props {
    programs: Programs;
    messages: Messages;
  }

  export async function prepare({ id }: Lesson, locale: string): Promise<Props> {
    const [programs, messages] = await Promise.all([
      fetchListings<Programs>(id, 'Programs'),
      loadBoardMessages(locale, 'programs'),
    ]);
    return { programs, messages };
  }
</script>

<script lang="ts">
  import { translator } from '../i18n/translate';

  const METHODS = ['table', 'memo'] as const;

  const { programs, messages }: Props = $props();
  const t = $derived(translator(messages));
  // A stack of waiting cells is harder to read than recursion.
  let method: (typeof METHODS)[number] = $derived(programs.hasLoops ? 'table' : 'memo');
</script>

<div class="row methods" role="group" aria-label={t('programs.method')}>
  {#each programs.hasLoops ? METHODS : METHODS.toReversed() as id (id)}
    <button
      class={['small', { primary: id === method }]}
      aria-pressed={id === method}
      onclick={() => (method = id)}
    >
      {t(`programs.${id}`)}
    </button>
  {/each}
</div>
<p class="hint on-paper">{t(`programs.${method}`)}</p>
<ActivityCode listings={programs[method]} />

<style>
  .methods {
    margin-bottom: 0.4rem;
  }
  .on-paper {
    display: none;
    margin: 0 0 0.4rem;
  }
  @media print {
    .methods {
      display: none;
    }
    .on-paper {
      display: block;
    }
  }
</style>
