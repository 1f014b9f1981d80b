<script lang="ts">
  import { page } from '$app/state';
  import { getLanguage } from '../i18n/context';
  import { locales } from '../i18n/locales';
  import { address } from '../links/address.svelte';
  import Menu from './Menu.svelte';
  import { pathTo } from '../links/paths';

  /** `pages` are the folders under a locale, and `here` is the one on show. */
  const { pages, here }: { pages: { id: string; title: string }[]; here: string[] } = $props();
  const { locale, t } = getLanguage();
</script>

{#snippet pageLinks()}
  {#each pages as { id, title } (id)}
    <a href={pathTo(locale.id, id)} aria-current={id === here[0] ? 'page' : undefined}>{title}</a>
  {/each}
{/snippet}

<header>
  <a class="skip" href="#main">{t('site.skip')}</a>
  <a class="brand" href={pathTo(locale.id)}>{t('site.name')}</a>
  <nav class="pages" aria-label={t('site.pages')}>{@render pageLinks()}</nav>
  <div class={['menu', { contents: page.data.lesson }]}>
    <Menu label={t(page.data.lesson ? 'site.contents' : 'site.menu')}>
      {#each page.data.lesson?.sections ?? [] as { id, title } (id)}
        <a href="#{id}">{title}</a>
      {/each}
      <div class="others">{@render pageLinks()}</div>
    </Menu>
  </div>
  <nav class="locales" aria-label={t('site.language')}>
    {#each locales as { id, tag, name, shortName } (id)}
      <a
        href="{pathTo(id, ...here)}{address.portable}"
        lang={tag}
        hreflang={tag}
        aria-current={id === locale.id ? 'true' : undefined}
      >
        <span class="long">{name}</span><span class="short">{shortName}</span>
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    gap: 0.9rem;
    align-items: center;
    height: 2.9rem;
    padding-inline: clamp(0.6rem, 3vw, 2.5rem);
    border-bottom: 1px solid var(--line);
    background: var(--page);
    font-size: 0.88rem;
    white-space: nowrap;
  }
  a {
    padding: 0.3rem 0.35rem;
    color: var(--muted);
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    color: var(--ink);
  }
  a[aria-current] {
    text-decoration: underline;
    text-underline-offset: 0.45em;
  }
  .brand {
    color: var(--ink);
    font-size: 1rem;
    font-weight: 700;
  }
  .skip:not(:focus) {
    position: absolute;
    translate: 0 -5rem;
  }
  .pages {
    display: flex;
    flex: 1;
    gap: 0.7rem;
    overflow-x: auto;
  }
  .locales {
    display: flex;
  }
  .menu {
    white-space: normal;
  }
  @media (min-width: 1261px) {
    .menu:not(.contents) {
      display: none;
    }
  }
  .others,
  .short {
    display: none;
  }
  @media (max-width: 1260px) {
    .pages {
      display: none;
    }
    .others {
      display: block;
    }
    .menu {
      margin-left: auto;
    }
    .contents .others {
      margin-top: 0.4rem;
      border-top: 1px solid var(--line);
    }
  }
  @media (max-width: 900px) {
    header {
      gap: 0.1rem;
    }
    .long {
      display: none;
    }
    .short {
      display: block;
    }
  }
  /* A phone on its side has no height to spare. */
  @media (max-height: 500px) {
    header {
      position: static;
    }
    :global(html:root) {
      --header-room: 0.25rem;
    }
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
