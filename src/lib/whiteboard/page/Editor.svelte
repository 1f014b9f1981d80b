<script lang="ts">
  import { EditorState, StateEffect, StateField } from '@codemirror/state';
  import { Decoration, type DecorationSet, EditorView, placeholder } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { basics, scrollWithin } from '../../editor/basics';
  import { getLanguage } from '../../i18n/context';
  import type { Span } from '../../notation/fault';
  import { coloursOf } from '../../notation/parse/colours';
  import { Source } from '../../notation/parse/source';
  import type { Mark } from '../marks';
  import './colours.css';
  import { keys } from './keys';

  interface Props {
    text: string;
    /** These are for `text` as it stands. Undefined leaves the last ones where they have moved to. */
    marks: Mark[] | undefined;
    /** The case that the step uses. */
    current: Span | undefined;
    onchange: (text: string) => void;
    onrun: () => void;
  }
  const { text, marks, current, onchange, onrun }: Props = $props();
  const { t } = getLanguage();

  let view: EditorView | undefined = $state.raw();

  const ranged = (all: Mark[]): ReturnType<Decoration['range']>[] =>
    all
      .filter(({ from, to }) => to > from)
      .map(({ from, to, style }) => Decoration.mark({ class: style }).range(from, to));

  const syntax = EditorView.decorations.compute(['doc'], ({ doc }) =>
    Decoration.set(ranged(coloursOf(new Source(doc.toString()))), true),
  );
  const replace = StateEffect.define<DecorationSet>();
  const meaning = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { effects, changes }) =>
      effects.find((effect) => effect.is(replace))?.value ?? old.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });

  function attach(parent: HTMLElement): () => void {
    const editing = {
      label: t('board.title'),
      onchange: (now: string) => void (now !== text && onchange(now)),
      onrun,
    };
    const extensions = [
      basics(editing),
      keys,
      syntax,
      meaning,
      placeholder(t('board.placeholder')),
    ];
    const editor = (view = untrack(
      () => new EditorView({ parent, state: EditorState.create({ doc: text, extensions }) }),
    ));
    return () => editor.destroy();
  }

  // Another tab's text arrives as an edit, so Undo brings this one's back.
  $effect(() => {
    if (view && view.state.doc.toString() !== text)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
  });

  $effect(() => {
    if (!view || !marks) return;
    const { doc } = view.state;
    const line = Decoration.line({ class: 'current', attributes: { 'aria-current': 'step' } });
    const lines = [];
    for (let at = current?.from ?? Infinity; at <= (current?.to ?? 0); at = doc.lineAt(at).to + 1)
      lines.push(line.range(doc.lineAt(at).from));
    view.dispatch({ effects: replace.of(Decoration.set([...lines, ...ranged(marks)], true)) });
    if (current && !view.hasFocus) scrollWithin(view, current.from);
  });

  export function select({ from, to }: Span): void {
    const within = (at: number): number => Math.min(at, view?.state.doc.length ?? 0);
    view?.dispatch({ selection: { anchor: within(from), head: within(to) }, scrollIntoView: true });
    view?.focus();
  }
</script>

<div class="editor recurrence" data-testid="editor" {@attach attach}></div>

<style>
  .editor {
    height: 100%;
    overflow: hidden;
    background: var(--inset);
  }
  .editor :global(.cm-placeholder) {
    color: var(--muted);
    text-indent: 0;
  }
</style>
