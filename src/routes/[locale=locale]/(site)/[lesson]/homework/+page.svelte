<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { classSet } from '$lib/homework/class-set';
  import { answersCsv } from '$lib/homework/csv';
  import Handover from '$lib/homework/Handover.svelte';
  import Papers from '$lib/homework/Papers.svelte';
  import type { Variant } from '$lib/homework/variant';
  import { DEFAULTS, KINDS, MOST_SHEETS, readWanted, type Wanted } from '$lib/homework/wanted';
  import { getLanguage } from '$lib/i18n/context';
  import { attempt, Refusal } from '$lib/input/refusal';
  import { address } from '$lib/links/address.svelte';
  import { fragmentOf, holdsState } from '$lib/links/fragment';
  import { pathTo } from '$lib/links/paths';
  import { randomSeed } from '$lib/practice/seed';
  import { Slips } from '$lib/practice/slips';
  import { downloadText } from '$lib/share/download';
  import Head from '$lib/site/Head.svelte';
  import { inSlices } from '$lib/trace/slices';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { id, title, problem, practice, solution, catalogs } = untrack(() => data);
  const { locale, t } = getLanguage();
  catalogs.forEach(t.add);
  const slips = new Slips(problem, practice);

  /** Unknown until the page runs, because a server never sees the fragment. */
  let texts: typeof DEFAULTS | undefined = $state.raw();
  const wanted = $derived.by(() => texts && attempt(() => readWanted(texts ?? DEFAULTS)));
  let made: { wanted: Wanted; variants: Variant[] } | undefined = $state.raw();
  let progress = $state(0);
  let drawn = $state(false);
  let printsKey = $state(false);

  function open(): void {
    if (texts && location.hash && !holdsState(location.hash)) return;
    const { count, seed, kind } = {
      ...DEFAULTS,
      ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
    };
    texts = { count, seed, kind };
  }

  function change(changes: Partial<typeof DEFAULTS>): void {
    texts = { ...DEFAULTS, ...texts, ...changes };
    address.write(fragmentOf(texts));
  }

  $effect(() => {
    [made, drawn] = [undefined, false];
    if (!wanted || wanted instanceof Refusal) return;
    const asked = wanted;
    const ondone = (variants: Variant[]): void => void (made = { wanted: asked, variants });
    return untrack(() => inSlices(classSet(slips, asked), ondone, (done) => (progress = done)));
  });

  function saveCsv(): void {
    if (!made) return;
    const { kind, seed } = made.wanted;
    downloadText(answersCsv(slips, made.variants, t), `${id}-${kind}-${seed}.csv`);
  }

  onMount(open);
</script>

<svelte:window onhashchange={open} />
<svelte:head><meta name="robots" content="noindex" /></svelte:head>
<Head title="{t('set.title', { title })} · {t('site.name')}" description={t('set.lead')} />

<div class="homework">
  <div class="setting">
    <h1>{t('set.title', { title })}</h1>
    <p>{t('set.lead')} <a href={pathTo(locale.id, id)}>{t('set.back', { title })}</a></p>
    <noscript>{t('set.needsScript')}</noscript>
    <div class="row">
      <label>
        {t('set.kind')}
        <select
          name="kind"
          disabled={!texts}
          value={texts?.kind}
          onchange={({ currentTarget }) => change({ kind: currentTarget.value })}
        >
          {#each KINDS as kind (kind)}<option value={kind}>{t(`kind.${kind}`)}</option>{/each}
        </select>
      </label>
      {#each ['count', 'seed'] as const as name (name)}
        <label>
          {t(`set.${name}`, { most: MOST_SHEETS })}
          <input
            {name}
            inputmode="numeric"
            disabled={!texts}
            value={texts?.[name]}
            onchange={({ currentTarget }) => change({ [name]: currentTarget.value })}
          />
        </label>
      {/each}
      <button onclick={() => change({ seed: String(randomSeed()) })}>{t('set.another')}</button>
    </div>
    {#if wanted && !(wanted instanceof Refusal)}
      <Handover
        count={made?.variants.length ?? wanted.count}
        ready={drawn}
        bind:printsKey
        oncsv={saveCsv}
      />
    {/if}
    {#if wanted instanceof Refusal}
      <p role="alert">{t(wanted.message, wanted.params)}</p>
    {:else if made && made.variants.length < made.wanted.count}
      <p role="alert">
        {t('set.tooFew', { count: made.variants.length, wanted: made.wanted.count })}
      </p>
    {:else if wanted && !made}
      <progress value={progress} aria-label={t('set.making')}></progress>
    {/if}
    {#if practice.sizesDiffer}<p class="hint">{t('set.sizesDiffer')}</p>{/if}
  </div>
  {#key made}
    {#if made}
      <Papers {title} {problem} {solution} {...made} {printsKey} ondrawn={() => (drawn = true)} />
    {/if}
  {/key}
</div>

<style>
  @media screen {
    .homework,
    .setting {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.75rem;
    }
    .homework {
      max-width: 84rem;
      min-height: 80vh;
      margin-inline: auto;
      padding: 1.25rem clamp(0.6rem, 3vw, 1.5rem);
      align-content: start;
    }
  }
  h1,
  p {
    max-width: 52rem;
    margin: 0;
  }
  h1 {
    font-size: 1.6rem;
    line-height: 1.2;
  }
  .row {
    gap: 0.5rem 1rem;
    align-items: end;
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.85rem;
  }
  input {
    width: 9rem;
  }
  @media print {
    .setting {
      display: none;
    }
  }
</style>
