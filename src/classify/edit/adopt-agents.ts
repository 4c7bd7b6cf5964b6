// A copied root that adopts the names of an agent which is new to it also needs what binds those names together.
import { harnessById } from '../../harnesses/index.js';
import type { Classification, Profile } from '../classification.js';
import { FORMATS } from '../files/schema.js';
import { namesInProfile } from '../lookup.js';
import type { Editor } from './editor.js';
import { fileFor } from './filing.js';

/** The tool's profile of a name's owner, where the root has none. */
function missingProfile(classification: Classification, name: string): [string, Profile] | undefined {
  const shipped = classification.isOverlay ? undefined : classification.shipped();
  const owner = shipped?.entries.get(name)?.owner;
  const profile = owner && !classification.profiles.has(owner) && shipped?.profiles.get(owner);
  return profile ? [owner, profile] : undefined;
}

/** What such a profile speaks of. An agent without builds has no findings, so all of its names come at once. */
export function namesOfNewAgent(classification: Classification, name: string): string[] {
  const [owner, profile] = missingProfile(classification, name) ?? [];
  const shipped = classification.shipped();
  if (!owner || !profile || !shipped) return [];
  const owned = harnessById(owner) ? [] : [...shipped.entries.values()].filter((entry) => entry.owner === owner);
  return [
    ...profile.markers,
    ...namesInProfile(profile),
    ...shipped.gitBlocks.filter((block) => block.owner === owner).flatMap(({ beside }) => beside),
    ...owned.map((entry) => entry.name),
  ];
}

function withoutEmptyLists(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !Array.isArray(value) || value.length > 0));
}

function adoptAgent(editor: Editor, classification: Classification, owner: string, profile: Profile): void {
  const file = fileFor(owner, 'profile');
  const { place: _place, owner: _owner, launch, ...fields } = { ...profile, owner };
  editor.set(file, 'profile', withoutEmptyLists({ ...fields, launch: launch && withoutEmptyLists(launch) }));
  editor.raiseFormat(file, FORMATS.fifth);

  const { gitBlocks = [], protections = [] } = classification.shipped() ?? {};
  const isKnown = (entries: string[]): boolean =>
    classification.gitBlocks.some((own) => `${own.entries}` === `${entries}`);
  for (const { entries, beside, reason, harm, link } of gitBlocks.filter((block) => block.owner === owner)) {
    if (!isKnown(entries)) editor.add(file, 'gitConfig', { entries, beside, reason, harm, link });
  }
  // For this agent alone: the root's other agents are its owner's business.
  const bound = protections.filter(({ agents }) => agents.includes(owner));
  for (const reason of new Set(bound.map((protection) => protection.reason))) {
    const names = bound.filter((protection) => protection.reason === reason).map(({ name }) => name);
    editor.add(file, 'protected', { names, agents: [owner], reason });
  }
}

/** Copies the profile, the git settings and the protected names of each such agent. */
export function adoptAgents(editor: Editor, classification: Classification, adopted: readonly string[]): void {
  const profiles = new Map(
    adopted.map((name) => missingProfile(classification, name)).filter((it) => it !== undefined),
  );
  for (const [owner, profile] of profiles) adoptAgent(editor, classification, owner, profile);
}
