// What a figure needs to test the reader or to run a slip, fetched together.
export { default as Predict } from './PredictInLesson.svelte';
export { default as SlipMenu } from './SlipMenu.svelte';
export { watching } from './watch';
