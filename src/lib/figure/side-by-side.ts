import type { Key } from '../trace/key';
import type { Moment } from '../trace/moment';
import Comparison from './Comparison.svelte';
import type { Sheet } from './sheet/sheet';
import type { Scene, View } from './spec';

/** One of two tables. Each is given the scene with its own moment. */
export interface Side {
  label(scene: Scene): string;
  sheet(scene: Scene): Sheet;
  /** Where this table keeps the cell that first differs, if that is to be marked. */
  keyOf(difference: NonNullable<Scene['difference']>, moment: Moment): Key | undefined;
}

/** A run's table beside the one that it is compared with. Both mark the first difference, once it is made. */
export function sideBySide(own: Side, other: Side): Pick<View, 'sheet' | 'comparison'> {
  function marked({ sheet, keyOf }: Side, scene: Scene, moment: Moment): Sheet {
    const { difference } = scene;
    const isMade = difference && scene.moment.step >= difference.step;
    return {
      ...sheet({ ...scene, moment }),
      differs: isMade ? keyOf(difference, moment) : undefined,
    };
  }
  return {
    sheet: (scene) => marked(own, scene, scene.moment),
    comparison: {
      Tables: Comparison,
      at: (scene) => ({
        labels: [own.label(scene), other.label(scene)],
        sheet: marked(other, scene, scene.compared ?? scene.moment),
      }),
    },
  };
}
