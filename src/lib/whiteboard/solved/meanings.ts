import type { Scene } from '../../figure/spec';
import type { Text } from '../../i18n/translate';
import { cellFor, nameOf } from '../../notation/formula';
import type { Subject } from '../views/explain';
import type { BoardFigure } from '../views/figure';

/** The message `meaning.<table>` says what a cell holds, with `{a}`, `{b}` and `{c}` for its indexes. */
function meaningOf({ run: { formula }, state }: Subject, { t }: Scene): Text {
  const { table, indexes } = cellFor(formula, state);
  const [a, b = 0, c = 0] = indexes;
  const meaning = t(`meaning.${table.name}`, { a, b, c });
  return t.rich('solved.meaning', { cell: nameOf(formula, state), meaning });
}

/** The same figure, whose sentences begin with what the step's cell means. */
export function withMeanings(figure: BoardFigure): BoardFigure {
  const { spec, subjectAt } = figure;
  const explain: typeof spec.explain = (scene) => {
    const explanation = spec.explain(scene);
    const { step } = scene.moment;
    if (step === 0 || !subjectAt) return explanation;
    const sentence = [...meaningOf(subjectAt(step), scene), ...explanation.sentence];
    return { ...explanation, sentence };
  };
  return { ...figure, spec: { ...spec, explain } };
}
