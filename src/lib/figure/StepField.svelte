<!-- The step's number, which the reader can type over. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import { readStepNumber } from '../input/step-number';
  import type { Player } from './player.svelte';

  const { player, step, last }: { player: Player; step: number; last: number } = $props();
  const { t } = getLanguage();

  // What is typed stands until the step changes.
  let text = $derived(grouped(step));

  function onfocus({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    player.pause();
    field.select();
  }

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const wanted = readStepNumber(text);
    if (wanted === undefined) {
      field.setCustomValidity(t('player.badStep', { last: grouped(last) }));
      field.reportValidity();
    } else {
      player.seek(wanted);
      text = grouped(step);
    }
  }

  function forgive(field: HTMLInputElement): void {
    void text;
    if (field.validity.customError) field.setCustomValidity('');
  }
</script>

<span class="step">
  <input
    inputmode="numeric"
    autocomplete="off"
    aria-label={t('player.goTo')}
    style:width="{grouped(last).length + 2}ch"
    bind:value={text}
    {onfocus}
    {onchange}
    {@attach forgive}
  />
  / {grouped(last)}
</span>

<style>
  .step {
    font-variant-numeric: tabular-nums;
    line-height: 2.125rem;
    white-space: nowrap;
  }
  input {
    /* A new number then lays out nothing but the field. It costs the field its baseline. */
    contain: size layout;
    height: 2.125rem;
    vertical-align: top;
    padding-inline: 0.35rem;
    font-family: inherit;
    line-height: 1.45;
    text-align: right;
  }
</style>
