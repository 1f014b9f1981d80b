<script lang="ts">
  import { page } from '$app/state';
  import { getLanguage } from '../i18n/context';
  import { locales } from '../i18n/locales';
  import { address } from '../links/address.svelte';
  import { pathTo } from '../links/paths';
  import { Lazy } from '../ui/lazy.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import { OTHER_PAGES } from './guides';
  import Menu from './Menu.svelte';

  const { locale, t } = getLanguage();
  /** The folders from the locale's to this page's. */
  const here = $derived(
    (page.route.id ?? '')
      .replace(/\[(lesson|guide|drill).*?\]/, (_, name) => Reflect.get(page.params, name))
      .split('/')
      .slice(3),
  );
  const sections = $derived((page.data.lesson ?? page.data.guide)?.sections);

  const menu = new Lazy(async () => {
    const { CourseList, loadCourse } = await import('./course/load');
    return { CourseList, course: await loadCourse(locale.id, t) };
  });
</script>

{#snippet otherPages()}
  {#each OTHER_PAGES as id (id)}
    <a href={pathTo(locale.id, id)} aria-current={id === here[0] ? 'page' : undefined}>
      {t(`site.${id}`)}
    </a>
  {/each}
{/snippet}

<header class={{ crowded: sections }}>
  <a class="skip" href="#main">{t('site.skip')}</a>
  <a class="brand" href={pathTo(locale.id)}>
    <svg viewBox="0 0 13 13" width="18" aria-hidden="true">
      <rect class="orange" width="6" height="6" rx="1.5" /><rect
        x="7"
        width="6"
        height="6"
        rx="1.5"
      /><rect class="blue" x="7" y="7" width="6" height="6" rx="1.5" />
    </svg><span>{t('site.name')}</span>
  </a>
  <Menu label={t('site.course')} wide onwanted={() => menu.load()}>
    <div class="row others">
      <a href="{pathTo(locale.id)}#course">{t('site.map')}</a>
      {@render otherPages()}
    </div>
    {#if menu.current}
      <menu.current.CourseList course={menu.current.course} />
    {:else if menu.failed}
      <LoadFailed />
    {/if}
  </Menu>
  <nav class="pages" aria-label={t('site.pages')}>{@render otherPages()}</nav>
  {#if sections}
    <Menu label={t('site.contents')}>
      {#each sections as { id, title } (id)}<a class="section" href="#{id}">{title}</a>{/each}
    </Menu>
  {/if}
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
    display: flex;
    gap: 0.45rem;
    min-height: 2rem;
    align-items: center;
    color: var(--ink);
    font-size: 1rem;
    font-weight: 700;
  }
  rect {
    fill: var(--tone);
  }
  .skip:not(:focus) {
    position: absolute;
    translate: 0 -5rem;
  }
  .pages {
    display: flex;
    flex: 1;
    gap: 0.7rem;
  }
  .others {
    margin-bottom: 0.5rem;
  }
  .others a {
    color: var(--link);
    text-decoration: underline;
  }
  .section {
    display: block;
    padding-inline: 0.6rem;
    border-radius: 0.4rem;
    color: var(--ink);
  }
  .section:hover {
    background: var(--inset);
  }
  .locales {
    display: flex;
  }
  .short {
    display: none;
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
  /* The links need more room as the reader's text grows. The course menu has them too. */
  @media (max-width: 74.5em) {
    .pages {
      display: none;
    }
    .locales {
      margin-left: auto;
    }
  }
  /* The name gives way to its mark, but is still read out. */
  @media (max-width: 440px) {
    .crowded .brand span {
      position: absolute;
      translate: 0 -5rem;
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
