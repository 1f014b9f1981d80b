import type { Step } from '../../trace/step';
import type { RoutedArrow } from '../Arrows.svelte';
import { type Point, straight } from '../route';
import type { Tone } from '../spec';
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
  tones: Record<string, Tone>,
): RoutedArrow[] {
  if (step.kind === 'return' && node.children) {
    return node.children.map((child, index) => ({
      ...spotlight.arrows[index],
      route: straight(...edgeOf(child, node, width)),
    }));
  }
  if (!node.parent) return [];
  const ends = edgeOf(node, node.parent, width);
  if (step.kind === 'call') ends.reverse();
  return [{ tone: tones[step.role], value: step.value, route: straight(...ends) }];
}
