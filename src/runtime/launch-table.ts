/** What `detectAgent` knows of one harness. */
export interface LaunchNames {
  /** Base names of its executables and of their ACP adapters. */
  commands: readonly string[];
  /** npm packages that a runner starts it from. */
  packages: readonly string[];
  /** Runs of folder names, joined by `/`, that only its installs have. */
  folders: readonly string[];
  /** How the names start of the files in those folders that are other programs. */
  otherPrograms?: readonly string[];
}

/** The syntax of a program that starts another. docs/detecting.md has the algorithm. */
export interface Wrapper {
  /** Each a base name, perhaps with a subcommand: `pnpx`, `pnpm dlx`. Options may stand on both sides of that. */
  starts: readonly string[];
  /** What follows its options: a command, a package, a script, or a line in one of three languages. */
  runs: 'command' | 'package' | 'script' | 'sh' | 'fish' | 'cmd';
  /** Options without a value. `--` ends the options. */
  flags?: readonly string[];
  /** Options that stand alone, or have a value after `=`. */
  optional?: readonly string[];
  /** Options with a value, after `=` or in the next word. */
  valued?: readonly string[];
  /** The same, where the value is a package to take the command from. */
  packageOptions?: readonly string[];
  /** What stands between its options and the command. */
  skips?: 'assignments' | 'duration' | 'tools';
  /** Short options may share a word, and a value may start with `-`. */
  getopt?: boolean;
  /** It takes options from anywhere before `--`. */
  permutes?: boolean;
  /** Its makers publish it on npm under this name, so a package runner can start it. */
  onNpm?: boolean;
}

/** The part of a rule table that `detectAgent` goes by. */
export interface LaunchTable {
  launch: Readonly<Record<string, LaunchNames>>;
  /** The words that start a runner, such as `pnpm`, `dlx`. For evaluators and tables that know no `wrappers`. */
  runners: readonly (readonly string[])[];
  /** The runners' options that take no value. */
  runnerFlags: readonly string[];
  /** Of those with the same base name, the first whose syntax fits counts. */
  wrappers?: readonly Wrapper[];
}

/** The wrappers of a table. One that an older release wrote has only its runners. */
export function wrappersOf({ wrappers, runners, runnerFlags }: LaunchTable): readonly Wrapper[] {
  return wrappers ?? [{ starts: runners.map((words) => words.join(' ')), runs: 'script', flags: runnerFlags }];
}
