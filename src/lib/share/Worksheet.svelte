<!-- For print only: a question and a blank table, and perhaps its key on a page of its own. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { exact } from '../i18n/numbers';
  import Rich from '../i18n/Rich.svelte';
  import type { Text } from '../i18n/translate';
  import PaperTable from './PaperTable.svelte';
  import PrintAlone from './PrintAlone.svelte';
  import { emptied, type Tabulated } from './tabulate';

  interface Props {
    title: string;
    question: Text[];
    given: string[];
    table: Tabulated;
    /** Without one, there is no key. */
    answer: string | undefined;
  }
  const { title, question, given, table, answer }: Props = $props();
  const { t } = getLanguage();

  /** In millimetres, on A4 and on Letter: the room for cells, and the width of a digit at 10 pt. */
  const UPRIGHT = { width: 150, height: 150 };
  const SIDEWAYS = { width: 218, height: 92 };
  const DIGIT = 2.12;

  const longest = $derived(
    Math.max(...table.rows.flatMap(({ cells }) => cells.map((cell) => exact(cell ?? '').length))),
  );
  const wanted = $derived(table.columns.length * (longest + 1) * DIGIT);
  const room = $derived(wanted > UPRIGHT.width * 1.3 ? SIDEWAYS : UPRIGHT);
</script>

<PrintAlone>
  {#each answer === undefined ? [false] : [false, true] as solved (solved)}
    <section
      class={{ sideways: room === SIDEWAYS }}
      style:--row="{Math.min(11, room.height / table.rows.length)}mm"
      style:--digits="{10 * Math.min(1, room.width / wanted)}pt"
    >
      <h1>{t(solved ? 'worksheet.key' : 'worksheet.title', { title })}</h1>
      {#each solved ? [] : question as text, index (index)}<p><Rich {text} /></p>{/each}
      <p>
        {#each given as text (text)}<code>{text}</code>{/each}
      </p>
      {#if !solved}<p>{t('worksheet.task')}</p>{/if}
      <PaperTable table={solved ? table : emptied(table)} />
      <p>{solved ? answer : t('worksheet.answer')}</p>
    </section>
  {/each}
</PrintAlone>

<style>
  section {
    font-size: 10.5pt;
    line-height: 1.4;
  }
  section + section {
    break-before: page;
  }
  @page sideways {
    size: landscape;
  }
  .sideways {
    page: sideways;
  }
  h1 {
    margin: 0;
    font-size: 15pt;
  }
  p {
    margin: 0.4rem 0;
  }
  code {
    margin-right: 1rem;
  }
</style>
