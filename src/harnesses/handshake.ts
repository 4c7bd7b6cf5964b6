/** The markers that one launcher gives a harness on purpose, and what tells them from inherited ones. */
export interface Handshake {
  /** The id of the harness that it starts. */
  harness: string;
  /** The launcher, as a report names it. */
  launcher: string;
  /** The variable in which it names itself. */
  signature: { name: string; value: RegExp };
  /** All other markers that it may set. */
  names: readonly string[];
  /** Runs of arguments, one of which it always gives. They show its child under any name, and behind any wrapper. */
  args: readonly (readonly string[])[];
  /** What it sets in its own process, so that all children of that process get it. */
  own?: readonly string[];
  /** It leaves once its child runs. */
  detaches?: boolean;
}
