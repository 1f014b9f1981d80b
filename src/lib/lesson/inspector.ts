import type { FigureSpec } from '../figure/spec';

/** For the table of a lesson that has a `solution`. Its tab is named by the message `solution.tab`. */
export const solutionInspector: FigureSpec['inspector'] = {
  label: 'solution.tab',
  load: () => import('./CellSolution.svelte'),
};
