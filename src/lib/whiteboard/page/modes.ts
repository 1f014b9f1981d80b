// What a board's figure needs to test the reader, to be presented or to be shared, fetched together.
export { default as Predict } from '../../practice/Predict.svelte';
export { AskTheRoom, Presenter } from '../../present/modes';
export { quizOf } from '../views/quiz';
export { default as Share } from './Share.svelte';
