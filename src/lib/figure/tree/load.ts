import { Lazy } from '../../ui/lazy.svelte';

export const treeView = new Lazy(async () => (await import('./TreeView.svelte')).default);
