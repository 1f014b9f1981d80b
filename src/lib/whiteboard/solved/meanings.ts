import { cellInWords } from '../../drill/meaning';
import type { Messages } from '../../i18n/translate';
import { nameOf } from '../../notation/formula';
import type { BoardFigure } from '../views/figure';

/** The same figure, whose sentences begin with what the step's cell means. */
export function withMeanings(figure: BoardFigure, messages: Messages): BoardFigure {
  const { spec, subjectAt } = figure;
  const explain: typeof spec.explain = (scene) => {
    const explanation = spec.explain(scene);
    const { step } = scene.moment;
    if (step === 0 || !subjectAt) return explanation;
    const { run, state } = subjectAt(step);
    const facts = { cell: nameOf(run.formula, state), meaning: cellInWords(run, state, messages) };
    const sentence = [...scene.t.rich('solved.meaning', facts), ...explanation.sentence];
    return { ...explanation, sentence };
  };
  return { ...figure, spec: { ...spec, explain } };
}
