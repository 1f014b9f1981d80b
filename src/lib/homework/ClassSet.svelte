<!-- The page of a class set: what is asked for, its buttons, its sheets and its key. -->
<script lang="ts" generics="Variant">
  import { onMount, type Snippet, untrack } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { attempt, Refusal } from '../input/refusal';
  import { address } from '../links/address.svelte';
  import { fragmentOf, holdsState } from '../links/fragment';
  import { randomSeed } from '../practice/seed';
  import { downloadText } from '../share/download';
  import { inSlices } from '../trace/slices';
  import Handover from './Handover.svelte';
  import Papers from './Papers.svelte';
  import { DEFAULTS, type Kind, KINDS, MOST_SHEETS, readWanted, type Wanted } from './wanted';

  interface Props {
    /** The start of a file's name. */
    id: string;
    title: string;
    /** The address of the page that the set is about. */
    back: string;
    /** Undefined while there is nothing to make a set from. */
    make: ((wanted: Wanted) => Generator<number, Variant[], void>) | undefined;
    csvOf(variants: Variant[]): string;
    /** Further keys of the address, each after a `&`. */
    moreKeys?: () => string;
    settings?: Snippet;
    sheet: Snippet<[Variant, Kind]>;
    key: Snippet<[Variant]>;
  }
  const {
    id,
    title,
    back,
    make,
    csvOf,
    moreKeys = () => '',
    settings,
    sheet,
    key,
  }: Props = $props();
  const { t } = getLanguage();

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

  export function change(changes: Partial<typeof DEFAULTS> = {}): void {
    texts = { ...DEFAULTS, ...texts, ...changes };
    address.write(fragmentOf(texts) + moreKeys());
  }

  $effect(() => {
    [made, drawn] = [undefined, false];
    if (!make || !wanted || wanted instanceof Refusal) return;
    const asked = wanted;
    const ondone = (variants: Variant[]): void => void (made = { wanted: asked, variants });
    return untrack(() => inSlices(make(asked), ondone, (done) => (progress = done)));
  });

  function saveCsv(): void {
    if (!made) return;
    const { kind, seed } = made.wanted;
    downloadText(csvOf(made.variants), `${id}-${kind}-${seed}.csv`);
  }

  onMount(open);
</script>

<svelte:window onhashchange={open} />
<svelte:head><meta name="robots" content="noindex" /></svelte:head>

<div class="homework">
  <div class="setting">
    <h1>{t('set.title', { title })}</h1>
    <p>{t('set.lead')} <a href={back}>{t('set.back', { title })}</a></p>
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
    {@render settings?.()}
    {#if make && wanted && !(wanted instanceof Refusal)}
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
    {:else if make && wanted && !made}
      <progress value={progress} aria-label={t('set.making')}></progress>
    {/if}
  </div>
  {#key made}
    {#if made}
      <Papers {title} {sheet} {key} {...made} {printsKey} ondrawn={() => (drawn = true)} />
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
