<script lang="ts">
  import { groups } from 'd3';
  import { getLanguage } from '../../i18n/context';
  import type { Entry } from '../course/entry';
  import MapCard from './MapCard.svelte';
  import type { Thumbnails } from './thumbnail';

  interface Props {
    course: Entry[];
    thumbnails: Record<string, Thumbnails>;
    next: Entry | undefined;
  }
  const { course, thumbnails, next }: Props = $props();
  const { t } = getLanguage();
</script>

<section id="course" aria-label={t('site.map')} tabindex="-1">
  {#each groups(course, ({ part }) => part) as [part, entries], index (part)}
    <div>
      <h2>{index + 1} · {t(`part.${part}`)}</h2>
      <ul>
        {#each entries as entry (entry.id)}
          <MapCard {entry} thumbnail={thumbnails[entry.id]} isNext={entry === next} />
        {/each}
      </ul>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 1.25rem 1rem;
    outline: none;
  }
  h2 {
    margin: 0;
    font-size: 1rem;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  @media (max-width: 1100px) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @media (max-width: 560px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
