// What a practice problem's figure needs, fetched together.
export { default as Solved } from './Solved.svelte';
export { loadSolvedBoard } from '../solved/solved-board.svelte';
