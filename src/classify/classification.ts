import type { Evidence } from '../ledger/ledger.js';
import type { LaunchNames } from '../runtime/launch-table.js';

export const CLASSES = [
  'identity',
  'host',
  'login',
  'provider-key',
  'secret',
  'restriction',
  'config',
  'not-a-variable',
] as const;
export type Class = (typeof CLASSES)[number];

/** What each class is, and who inherits it. */
export const CLASS_MEANINGS: Record<Class, string> = {
  identity: 'says which session or process one is inside; nobody inherits it',
  host: 'ties a harness to the app that launched it; nobody inherits it',
  login: "an agent's own sign-in, or where that is kept; that agent and a daemon inherit it",
  'provider-key': "a model provider's key; all inherit it, but for a rival provider's harness",
  secret: 'any other credential; all inherit it, unless under the policy strict',
  restriction: 'makes its holder less permissive; all inherit it, under every policy',
  config: 'a setting; all inherit it',
  'not-a-variable': 'a constant that only looks like a variable; it gets no rule',
};

/** How the harm that a reason tells of is known: from a run, from source, or from somebody's report. */
export const HARMS = ['run', 'read', 'reported'] as const;
export type Harm = (typeof HARMS)[number];

/** A place in the classification, for messages. */
export interface Place {
  file: string;
  line: number;
  /** It lies in the tool's own files, and not in the root's. */
  shipped?: true;
}

interface Filed {
  class: Class;
  /** The folder that it is filed in: an agent, or an app that we don't scan. `shared/` gives none. */
  owner: string | undefined;
  /** Only a plain setting has none. */
  reason: string | undefined;
  harm?: Harm;
  link: string | undefined;
  place: Place;
}

export interface Entry extends Filed {
  name: string;
  /** Where the decision starts, for one of several `names` that share it. */
  group?: Place;
  /** It goes only while one of these names is present; alone, it is the user's setting. */
  beside: string[];
  /** Identity or host that its own harness, and a daemon, keep while one of these is set. */
  staysWith: string[];
  /** It goes only with one of these values. Residue also goes with those that were observed. */
  values: string[];
  /** Values that say no more than its absence does, where a condition asks whether it is set. */
  defaults: string[];
  /** For a provider key: whose it is, and the agents that read it. */
  provider: string | undefined;
  readBy: string[];
  /** A setting that harnesses force on their tool shell, which the policy `residue` drops. */
  residue: boolean;
  /** A setting that the way a session was started forces on its tool shell, which a daemon loses beside the owner's marker. */
  modeSwitch: boolean;
  /** A login without which its owner's server is open to anyone. An unknown program may start that server, and keeps it. */
  guardsServer?: boolean;
  /** Why it is right to drop it, although a trace shows that it restricts its holder. */
  despiteRestriction?: string;
  /** For a setting that was accepted in bulk: the evidence that it had then. */
  acceptedWith: Evidence[] | undefined;
  /** For a name that passes until more is known: all that was known when it was put off. */
  undeterminedWith?: string[];
}

/** Every name with a prefix, future ones included. An exact entry beats it. */
export interface Family extends Filed {
  prefix: string;
  matches: string[];
  nearMisses: string[];
}

/** Names that make sense only with their lead, and so go whenever it goes while it is on. */
export interface NameSet extends Omit<Filed, 'class'> {
  lead: string;
  names: string[];
  /** Only while one of these is present. */
  beside: string[];
  /** Not while one of these is set. */
  unless: string[];
}

/** Settings, as `key=value`, that a harness adds to the `GIT_CONFIG_COUNT` block of its tool shell. They are residue. */
export interface GitBlock extends Omit<Filed, 'class'> {
  entries: string[];
  beside: string[];
}

/** How the classes and policies apply to one agent. */
export interface Profile {
  title?: string;
  /** What `detectAgent` goes by. It makes an agent of a folder that is no harness's. */
  launch?: LaunchNames;
  /** Credentials that it needs besides those in its own folder, and so keeps. */
  reads: string[];
  /** Names whose presence shows that an environment comes from this agent's tool shell. */
  markers: string[];
  /** Providers whose keys it loses with no policy. */
  foreignProviders: string[];
  /** Metered keys that `subscription` drops, unless one of `unless` is non-empty. */
  subscription: { keys: string[]; unless: string[] }[];
  /** Credentials that `strict` leaves while one of `switches` is non-empty. */
  clouds: { switches: string[]; needs: string[] }[];
  place: Place;
}

/** A name that the default rules may never drop for these agents, however it is classified. */
export interface Protection {
  name: string;
  agents: string[];
  reason: string;
  place: Place;
}

export interface Classification {
  entries: Map<string, Entry>;
  families: Family[];
  sets: NameSet[];
  gitBlocks: GitBlock[];
  /** By agent. A harness without a profile gets the classes' plain meaning. */
  profiles: Map<string, Profile>;
  protections: Protection[];
  /** Members of a family that are listed apart from it, as an overlay must. They are among its `matches` too. */
  confirmed: Map<string, Place>;
  /** Whether the tool's entries lie under the root's own. They are then part of all the above. */
  isOverlay: boolean;
  /** The tool's own classification, which is read on demand. None where that is this one. */
  shipped: () => Classification | undefined;
  /** Always the root's own: an overlay takes no licence from the classification under it. */
  package: PackageSettings;
}

export interface PackageSettings {
  /** On npm. The ports' names follow from it. */
  name: string;
  goModule?: string;
  /** An SPDX expression. None where the owner has chosen no licence. */
  license?: string;
  licenseText?: string;
  /** Of the copyright. */
  holder?: string;
  repository?: string;
}
