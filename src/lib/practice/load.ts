import type { FigureSpec } from '../figure/spec';
import { loadMessages } from '../i18n/catalog';
import type { Translate } from '../i18n/translate';
import type Predict from './Predict.svelte';
import type { Quiz } from './quiz';

/** Predict mode's code and words, which a page fetches only when they are asked for. */
export async function loadPredict(
  spec: FigureSpec,
  lesson: string,
  locale: string,
  t: Translate,
): Promise<{ Predict: typeof Predict; quiz: Quiz }> {
  const [component, module, messages] = await Promise.all([
    import('./Predict.svelte'),
    spec.quiz?.(),
    loadMessages(locale, 'activities', lesson),
  ]);
  t.add(messages);
  return { Predict: component.default, quiz: module?.quiz as Quiz };
}
