<!-- Makes the figure that it is in fill the window, and gives it a lecturer's buttons and keys. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { on } from 'svelte/events';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import type { Player } from '../figure/player.svelte';
  import { getLanguage } from '../i18n/context';
  import { handleClicker } from './clicker';
  import { isolate } from './isolate';
  import './present.css';

  /** The figure is laid out on a screen at least this large, and then magnified. */
  const SMALL = { width: 820, height: 560 };

  interface Props {
    player: Player;
    title: string;
    /** The parts that this figure has, and those that are hidden, with commas between them. */
    parts: ('code' | 'cards')[];
    hide: string | undefined;
  }
  let { player, title, parts, hide = $bindable() }: Props = $props();
  const { t } = getLanguage();

  let figure: HTMLElement = $state()!;
  let fullscreen = $state(false);
  /** Escape ends full screen without a key event, and should end this too. */
  let endsWithFullscreen = false;

  const hidden = $derived(hide?.split(',') ?? []);
  const scale = $derived(
    Math.max(
      1,
      Math.min((innerWidth.current ?? 0) / SMALL.width, (innerHeight.current ?? 0) / SMALL.height),
    ),
  );

  function toggle(part: string): void {
    const others = hidden.filter((each) => each && each !== part);
    hide = (hidden.includes(part) ? others : [...others, part]).join(',');
  }

  function toggleFullscreen(): void {
    endsWithFullscreen = !fullscreen;
    void (fullscreen ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }

  function onfullscreenchange(): void {
    fullscreen = Boolean(document.fullscreenElement);
    if (!fullscreen && endsWithFullscreen) player.present(false);
  }

  const takeKeys = (): void => figure.focus({ preventScroll: true });

  $effect(() => {
    const root = figure;
    const stops = [
      isolate(root),
      // After a click or a new input, the next key is meant for the steps.
      on(root, 'click', ({ detail, target }) => {
        if (detail > 0 && !(target as Element).closest('textarea, input, select, label, dialog'))
          takeKeys();
      }),
      on(root, 'keyup', ({ key, target }) => {
        const isApplied =
          key === 'Enter' && !root.querySelector('[role="alert"], .hint:not(:empty)[aria-live]');
        if (isApplied && target instanceof HTMLTextAreaElement && !target.value.includes('\n'))
          takeKeys();
      }),
    ];
    root.dataset.view = 'present';
    // An embed must not take the focus from the page that holds it, nor scroll that page.
    if (window === top || document.hasFocus()) takeKeys();
    return async () => {
      for (const stop of stops) stop();
      delete root.dataset.view;
      if (document.fullscreenElement) await document.exitFullscreen();
      await tick();
      if (window === top) root.scrollIntoView();
      root.focus({ preventScroll: true });
    };
  });

  $effect(() => {
    figure.style.setProperty('--scale', String(scale));
    figure.dataset.hide = [...hidden, ...(parts.includes('code') ? [] : ['code'])].join(' ');
  });
</script>

<svelte:window onkeydowncapture={(event) => handleClicker(event, player)} />
<svelte:document {onfullscreenchange} />

<!-- The page's own heading is out of reach. -->
<h1>{title}</h1>
{#each parts as part (part)}
  <button aria-pressed={!hidden.includes(part)} onclick={() => toggle(part)}>
    {t(`present.${part}`)}
  </button>
{/each}
{#if document.fullscreenEnabled}
  <button aria-pressed={fullscreen} onclick={toggleFullscreen}>
    {t('present.full')}
  </button>
{/if}
<button
  onclick={() => player.present(false)}
  {@attach (button) => void (figure = button.closest('[data-method]') as HTMLElement)}
>
  {t('present.leave')}
</button>

<style>
  h1 {
    position: absolute;
    translate: 0 -20rem;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--cell);
  }
</style>
