import type { Step } from '../../trace/step';
import { type Key, sameKey } from '../../trace/key';
import type { RoutedArrow } from '../Arrows.svelte';
import { type Point, straight } from '../route';
import type { Tones } from '../tone';
import type { Spotlight } from '../spotlight';
import type { TreeNode } from './layout';

/** The height of a call's box. */
export const HEIGHT = 33;

/** From the top of a call to the foot of its caller. */
export function edgeOf(child: TreeNode, parent: TreeNode, width: number): [Point, Point] {
  const lean = Math.max(-width / 4, Math.min(child.x - parent.x, width / 4));
  return [
    [child.x, child.y - HEIGHT / 2],
    [parent.x + lean, parent.y + HEIGHT / 2],
  ];
}

/** A call's arrow points down to it. Values come up: from a memo hit, or into a return. */
export function arrowsAt(
  node: TreeNode,
  step: Step,
  width: number,
  spotlight: Spotlight,
  tones: Tones,
  keyOf: (call: number) => Key,
): RoutedArrow[] {
  if (step.kind === 'return' && node.children) {
    const unused = [...spotlight.arrows];
    return node.children.flatMap((child) => {
      // A call whose result was not used has no arrow.
      const index = unused.findIndex(({ from }) => sameKey(from, keyOf(child.data)));
      if (index < 0) return [];
      return { ...unused.splice(index, 1)[0], route: straight(...edgeOf(child, node, width)) };
    });
  }
  if (!node.parent) return [];
  const ends = edgeOf(node, node.parent, width);
  if (step.kind === 'call') ends.reverse();
  return [{ tone: tones[step.role], value: step.value, route: straight(...ends) }];
}
