// The views besides the table, fetched together when one is first chosen.
export { recursionFigure } from './recursion';
export { rollingFigure, wrongFigure } from './rolling';
export { walkFigure } from './walk';
