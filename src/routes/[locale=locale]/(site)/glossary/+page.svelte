<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { pathTo } from '$lib/links/paths';
  import Head from '$lib/site/Head.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { locale, t } = getLanguage();
</script>

<Head title="{t('site.glossary')} · {t('site.name')}" description={data.lead} path="glossary/" />

<article class="prose">
  <h1>{t('site.glossary')}</h1>
  <p class="lead">{data.lead}</p>
  <dl>
    {#each data.terms as { id, name, meaning, elsewhere, lesson, heading, taught } (id)}
      <div {id}>
        <dt>{name}</dt>
        <dd>{meaning}</dd>
        <dd class="hint">
          {#each elsewhere as other (other.locale.id)}
            <span lang={other.locale.tag}><i>{other.locale.shortName}</i> {other.name}</span>
          {/each}
          <a href="{pathTo(locale.id, lesson)}#{heading}">{taught}</a>
        </dd>
      </div>
    {/each}
  </dl>
</article>

<style>
  article {
    padding-top: clamp(1.5rem, 6vw, 3rem);
  }
  div {
    padding-block: 0.7rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  dt {
    font-weight: 650;
  }
  div:target dt {
    background: var(--marker);
  }
  dd {
    margin: 0;
  }
  .hint {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: baseline;
  }
  i {
    padding: 0.05rem 0.3rem;
    border-radius: 0.3rem;
    background: var(--inset);
    font-size: 0.85em;
    font-style: normal;
  }
  a {
    margin-left: auto;
    padding-block: 0.15rem;
  }
</style>
