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
   * so leave out or lengthen a prefix that other programs use too.
   */
  namespaces: readonly string[];
  /** What `detectAgent` goes by. */
  launch: LaunchNames;
  packaging: Packaging;
  drive: Drive;
  trials: Trials;
}
