import type { SolutionModule } from '../lesson/solution';
import type { Slips } from './slips';

/** What an activity is given. All of it has been fetched by then, so that paper need not wait. */
export interface ActivityProps {
  inSight: boolean;
  slips: Slips;
  solution: SolutionModule | undefined;
}
