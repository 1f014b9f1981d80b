import { type ComponentProps, flushSync, mount, unmount } from 'svelte';
import { Player } from '../../figure/player.svelte';
import { inStudio } from '../studio';
import { copyAsSvg } from './copy';
import Slide from './Slide.svelte';

export type Deck = Omit<ComponentProps<typeof Slide>, 'player'>;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Each step as an SVG file, with a pause between them for the page. */
export async function* slidesOf(
  deck: Deck,
  steps: number[],
  context: Map<unknown, unknown>,
): AsyncGenerator<string> {
  const player = new Player();
  player.recorded = deck.recorded;
  player.open(steps[0]);
  const studio = inStudio();
  const slide = mount(Slide, { target: studio, props: { ...deck, player }, context });
  try {
    // A tree learns its size a frame late, and takes another to fit itself to that.
    await nextFrame();
    await nextFrame();
    await document.fonts.ready;
    for (const step of steps) {
      flushSync(() => player.open(step));
      yield copyAsSvg(studio.children[0], deck.heading);
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    void unmount(slide);
    studio.remove();
  }
}
