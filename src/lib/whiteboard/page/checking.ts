// What a board needs when a problem supplies its inputs, fetched together.
export { default as Compare } from '../verdict/Compare.svelte';
export { default as Check } from './Check.svelte';
