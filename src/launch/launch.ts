/** A command, and the whole environment that it is to get. */
export interface Launch {
  command: readonly string[];
  env: Record<string, string>;
}
