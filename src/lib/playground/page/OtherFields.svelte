<!-- Under "Other": the call that Run makes, and what Check compares its function with. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { onEnter } from '../../input/enter';
  import type { Program } from '../stored-draft';

  interface Props {
    program: Program;
    onchange: (changes: Partial<Program>) => void;
    onrun: () => void;
    oncheck: () => void;
  }
  const { program, onchange, onrun, oncheck }: Props = $props();
  const { t } = getLanguage();
</script>

{#snippet field(name: 'call' | 'brute' | 'random', onenter: () => void, placeholder?: string)}
  <label class={name}>
    {t(`other.${name}`)}
    <input
      {name}
      {placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      onkeydown={onEnter(onenter)}
      bind:value={() => program[name] ?? '', (text) => onchange({ [name]: text })}
    />
  </label>
{/snippet}

<div class="fields">
  {@render field('call', onrun)}
  {@render field('brute', oncheck, 'brute')}
  {@render field('random', oncheck, 'random.randint(0, 9), random.choice("ab")')}
</div>

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    padding: 0.45rem 1rem;
    border-bottom: 1px solid var(--line);
  }
  label {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    white-space: nowrap;
  }
  .call {
    flex: 1 1 100%;
  }
  .brute {
    flex: 1 1 12rem;
  }
  .random {
    flex: 3 1 18rem;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
