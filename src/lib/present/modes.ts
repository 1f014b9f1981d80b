// What a figure needs to be presented, fetched together.
export { default as AskTheRoom } from './AskTheRoom.svelte';
export { default as Presenter } from './Presenter.svelte';
