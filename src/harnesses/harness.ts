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
  launch: {
    /** Base names of its executables and of their ACP adapters. */
    commands: readonly string[];
    /** npm packages that a runner starts it from. */
    packages: readonly string[];
    /** Runs of folder names, joined by `/`, that only its installs have. */
    folders: readonly string[];
  };
  packaging: Packaging;
  drive: Drive;
  trials: Trials;
}
