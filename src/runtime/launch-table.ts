/** What `detectAgent` knows of one harness. */
export interface LaunchNames {
  commands: readonly string[];
  packages: readonly string[];
  folders: readonly string[];
}

/** The part of a rule table that `detectAgent` goes by. */
export interface LaunchTable {
  launch: Readonly<Record<string, LaunchNames>>;
  /** The words that start a runner, such as `pnpm`, `dlx`. */
  runners: readonly (readonly string[])[];
  /** The runners' options that take no value. */
  runnerFlags: readonly string[];
}
