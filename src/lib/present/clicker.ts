import type { Player } from '../figure/player.svelte';

const DIRECTIONS: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ' ': 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** A clicker's keys step from anywhere. The arrows and Space give way to a control that needs them. */
export function handleClicker(event: KeyboardEvent, player: Player): void {
  const { key, ctrlKey, metaKey, altKey, isComposing } = event;
  const target = event.target as Element;
  if (ctrlKey || metaKey || altKey || isComposing || target.closest('dialog')) return;
  if (key === 'Escape') return player.present(false);

  const isBusy =
    target.closest('textarea, select, input:not([type=range]), [role=gridcell], [role=treeitem]') ??
    (key === ' ' && target.closest('button, a'));
  if (!DIRECTIONS[key] || (isBusy && !key.startsWith('Page'))) return;
  event.preventDefault();
  event.stopPropagation();
  player.stepBy(DIRECTIONS[key]);
}
