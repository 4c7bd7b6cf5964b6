import type { LaunchNames } from '../runtime/launch-table.js';
import type { Drive } from './drive.js';
import type { Packaging } from './packaging.js';
import type { Trials } from './trials.js';

/** All that the stages know of one harness. */
export interface Harness {
  /** Its name in targets, ledgers, the classification and the `agent` option. */
  id: string;
  title: string;
  /**
   * The prefixes of all names that it owns, in capitals, digits and `_`. A scan admits every constant that starts with one,
   * so a prefix that other programs use too is lengthened, or goes into `sharedNamespaces`.
   */
  namespaces: readonly string[];
  /** Prefixes that other programs use too. They count as its namespaces only for names that its own builds have. */
  sharedNamespaces?: readonly string[];
  /** What `detectAgent` goes by. */
  launch: LaunchNames;
  packaging: Packaging;
  drive: Drive;
  trials: Trials;
}
