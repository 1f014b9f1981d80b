import type { Player } from './player.svelte';

interface Shortcut {
  keys: string[];
  act(player: Player): void;
  /** Whether this figure has a use for it. It has, unless given. */
  applies?(player: Player): boolean;
}

/** By the message that describes each. */
export const shortcuts: Record<string, Shortcut> = {
  'player.next': { keys: ['ArrowRight', 'l'], act: (player) => player.stepBy(1) },
  'player.previous': { keys: ['ArrowLeft', 'j'], act: (player) => player.stepBy(-1) },
  'player.toggle': { keys: ['k', ' '], act: (player) => player.toggle() },
  'player.first': { keys: ['Home'], act: (player) => player.seek(0) },
  'player.last': { keys: ['End'], act: (player) => player.seek(Infinity) },
  'player.nextRow': { keys: [']'], act: (player) => player.skipRound(1) },
  'player.previousRow': { keys: ['['], act: (player) => player.skipRound(-1) },
  'player.skip.help': {
    keys: ['s'],
    act: (player) => player.toggleSkipping(),
    applies: (player) => player.canSkip,
  },
  'player.faster': { keys: ['+', '='], act: (player) => shiftSpeed(player, 1) },
  'player.slower': { keys: ['-'], act: (player) => shiftSpeed(player, -1) },
};

function shiftSpeed(player: Player, by: number): void {
  player.setSpeed(player.speeds[player.speeds.indexOf(player.speed) + by]);
}

/** Acts on a key pressed inside a figure, unless the focused control has its own use for it. */
export function handleShortcut(event: KeyboardEvent, player: Player): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as Element;
  if (target.closest('textarea, select, input:not([type=range]), dialog')) return;
  if (event.key === ' ' && target.closest('button, summary, a')) return;
  const moves = event.key.length > 1;
  if (moves && target.closest('[type=range], [data-own-keys]')) return;

  const key = moves ? event.key : event.key.toLowerCase();
  const shortcut = Object.values(shortcuts).find(({ keys }) => keys.includes(key));
  if (!shortcut || shortcut.applies?.(player) === false) return;
  event.preventDefault();
  shortcut.act(player);
}
