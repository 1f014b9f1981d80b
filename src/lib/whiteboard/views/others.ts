// The views besides the table, fetched together when one is first chosen.
export { comparedFigure } from './compare';
export { recursionFigure } from './recursion';
export { rollingFigure } from './rolling';
export { slipFigure } from './slip';
export { walkFigure } from './walk';
