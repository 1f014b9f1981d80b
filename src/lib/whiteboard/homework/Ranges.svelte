<!-- A field for each input, in which the teacher says how it varies. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Inputs } from '../../notation/run/solve';
  import { kindOf, RISING } from './ranges';

  interface Props {
    inputs: Inputs;
    texts: Record<string, string>;
    onchange: (name: string, range: string) => void;
  }
  const { inputs, texts, onchange }: Props = $props();
  const { t } = getLanguage();
</script>

<fieldset class="row">
  <legend class="hint">{t(Object.keys(texts).length > 0 ? 'vary.lead' : 'vary.nothing')}</legend>
  {#each Object.entries(texts) as [name, text] (name)}
    {const kind = $derived(kindOf(inputs[name]))}
    {const ending = $derived(kind === 'list' && text.endsWith(RISING) ? RISING : '')}
    {const range = $derived(text.slice(0, text.length - ending.length))}
    <div>
      <label>
        {t(`vary.${kind}`, { name })}
        <input
          name="vary.{name}"
          value={range}
          placeholder={t('vary.fixed')}
          autocapitalize="off"
          onchange={({ currentTarget: { value } }) =>
            onchange(name, value.trim() && value + ending)}
        />
      </label>
      {#if kind === 'list'}
        <label class="rising">
          <input
            type="checkbox"
            checked={Boolean(ending)}
            disabled={!range}
            onchange={() => onchange(name, ending ? range : range + RISING)}
          />
          {t('vary.rising')}
        </label>
      {/if}
    </div>
  {/each}
</fieldset>

<style>
  fieldset {
    gap: 0.5rem 1rem;
    align-items: start;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.3rem;
  }
  label {
    display: grid;
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  input:not([type]) {
    width: 11rem;
  }
  .rising {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }
  [type='checkbox'] {
    width: 1.1rem;
    height: 1.5rem;
  }
</style>
