import type { Property, Term } from './terms.js';

/** The terms of a module from which the linker starts. */
export interface StartingPoints {
  /** Of the kinds `read`, `planted`, `removed` and `entries`. */
  uses: Term[];
  /** Calls that pass something, grouped by the variable that they call or by the method's name. */
  calls: Term[][];
  /** Objects that spread another, which may be an environment. */
  copies: Term[];
  /** What is given to a child process as its environment. */
  childEnvironments: Term[];
  /** What some other object holds as its `env`. */
  envOptions: Term[];
  /** Objects that are merged into another. */
  merges: { target: Term; source: Term }[];
  /** Objects with getters, and the key that those are defined under or the Proxy's `get` trap. */
  accessors: { object: Term; keyOrTrap: Term }[];
  /** Arrays that may list names. */
  lists: Term[];
  /** Tests of whether something is one of some names. */
  nameTests: Term[];
  /** Lists of what is added to an array or a Set that another function or module may have made. */
  additions: { target: Term; added: Term }[];
  /** Calls that pass something that shows an `env`. */
  handovers: Term[];
  /** Lists of what shows an `env`, and is put where the walk loses sight of it. */
  escapes: Term[];
  /** Properties whose value shows an `env`. */
  envHolders: Property[];
  /** Properties that may hold a function. */
  methods: Property[];
}

/** All that is kept of a module once its tree is dropped. Plain data, which a worker thread can send. */
export interface ModuleFacts {
  words: Int32Array<ArrayBuffer>;
  strings: string[];
  starts: StartingPoints;
  exports: Map<string, Term>;
  /** Whole modules or objects whose members are exported too. */
  reexports: Term[];
  literals: string[];
}

/** Why a module could not be read. */
export type UnreadCause = 'unparsed-module' | 'too-deep';

export type ModuleReading = ModuleFacts | UnreadCause;
