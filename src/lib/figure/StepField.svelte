<!-- The step's number, which the reader can type over. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import { plainCharacters } from '../input/characters';

  const { step, last, onseek }: { step: number; last: number; onseek: (step: number) => void } =
    $props();
  const { t } = getLanguage();

  /** What is being typed. Playback must not write over it. */
  let draft: string | undefined = $state();

  function onchange({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const text = plainCharacters(field.value);
    if (!/^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text)) {
      field.setCustomValidity(t('player.badStep', { last: grouped(last) }));
      field.reportValidity();
      return;
    }
    draft = undefined;
    onseek(Number(text.replace(/\D/g, '')));
  }
</script>

<span class="step">
  <input
    inputmode="numeric"
    autocomplete="off"
    aria-label={t('player.goTo')}
    style:width="{grouped(last).length + 2}ch"
    bind:value={() => draft ?? grouped(step), (text) => (draft = text)}
    oninput={(event) => event.currentTarget.setCustomValidity('')}
    {onchange}
  />
  / {grouped(last)}
</span>

<style>
  .step {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  input {
    padding-inline: 0.35rem;
    font-family: inherit;
    text-align: right;
  }
</style>
