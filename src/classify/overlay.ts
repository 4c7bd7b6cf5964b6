// An overlay's entries win over the tool's. Whatever of the tool's contradicts them gives way, so that no later release
// of the tool turns an overlay into an error.
import { joinedLaunch, withoutClaims } from './agents.js';
import type { Classification, Entry, Family, NameSet, Profile } from './classification.js';
import { familyOf, isMarkerClass } from './lookup.js';

/** The owner also decides a name by listing it as a family's member, or as one that must not go. */
function isOverruled({ name, class: kind }: Entry, own: Classification, families: readonly Family[]): boolean {
  if (own.entries.has(name)) return true;
  const family = families.find(({ prefix }) => name.startsWith(prefix));
  const isMember = own.confirmed.has(name) || own.families.some(({ matches }) => matches.includes(name));
  if (isMember && family && family.class !== kind) return true;
  return isMarkerClass(kind) && own.families.some(({ nearMisses }) => nearMisses.includes(name));
}

/** Of two families with the same prefix the owner's stays, and of two nested ones the wider. It gets the other's members. */
function joinedFamilies(own: Classification, base: Classification): Family[] {
  const shipped = base.families.map((family) => ({
    ...family,
    matches: family.matches.filter((name) => !own.entries.has(name)),
    nearMisses: family.nearMisses.filter((name) => !own.entries.has(name) && !familyOf(own, name)),
  }));
  const all = [...own.families, ...shipped];
  const absorbs = (wider: Family, other: Family): boolean =>
    wider.place.shipped !== other.place.shipped &&
    other.prefix.startsWith(wider.prefix) &&
    (wider.prefix !== other.prefix || !wider.place.shipped);
  return all
    .filter((family) => !all.some((wider) => absorbs(wider, family)))
    .map((family) => {
      const absorbed = all.filter((other) => absorbs(family, other)).flatMap(({ matches }) => matches);
      const unspoken = absorbed.filter((name) => !own.entries.has(name) && !family.nearMisses.includes(name));
      return { ...family, matches: [...new Set([...family.matches, ...unspoken])] };
    });
}

/** A restriction never goes, and a marker goes by its own rule. */
function fittedSet(set: NameSet, own: Classification): NameSet {
  const fits = (name: string): boolean => {
    const kind = own.entries.get(name)?.class;
    return kind !== 'restriction' && !isMarkerClass(kind);
  };
  return { ...set, names: set.names.filter(fits) };
}

/** The owner's profile replaces the tool's, but the agent stays one: its launch names are joined. A name that both claim is the owner's. */
function joinedProfiles(own: Classification, base: Classification): Map<string, Profile> {
  const taken = joinedLaunch(...[...own.profiles.values()].map(({ launch }) => launch));
  const joined = new Map<string, Profile>();
  for (const [id, profile] of base.profiles) {
    joined.set(id, { ...profile, launch: profile.launch && withoutClaims(profile.launch, taken) });
  }
  for (const [id, profile] of own.profiles) {
    const { title, launch } = joined.get(id) ?? {};
    joined.set(id, { title, ...profile, ...(launch && { launch: joinedLaunch(launch, profile.launch) }) });
  }
  return joined;
}

export function overlaid(own: Classification, base: Classification): Classification {
  const families = joinedFamilies(own, base);
  const entries = [...base.entries].filter(([, entry]) => !isOverruled(entry, own, families));
  const sets = base.sets.filter(({ lead }) => !own.sets.some((set) => set.lead === lead));
  const ownBlocks = own.gitBlocks.map((block) => block.entries.join('\n'));
  const lifted = own.protections.filter(({ agents }) => agents.length === 0).map(({ name }) => name);
  return {
    ...own,
    entries: new Map([...entries, ...own.entries]),
    families,
    sets: [...sets.map((set) => fittedSet(set, own)).filter(({ names }) => names.length > 0), ...own.sets],
    gitBlocks: [...base.gitBlocks.filter((block) => !ownBlocks.includes(block.entries.join('\n'))), ...own.gitBlocks],
    profiles: joinedProfiles(own, base),
    protections: [...base.protections.filter(({ name }) => !lifted.includes(name)), ...own.protections],
  };
}

/** Adds the confirmed members to the matches of their families. */
export function withConfirmed(classification: Classification): Classification {
  const { confirmed, entries, families } = classification;
  const members = [...confirmed.keys()].filter((name) => !entries.has(name));
  return {
    ...classification,
    families: families.map((family) => ({
      ...family,
      matches: [...new Set([...family.matches, ...members.filter((name) => name.startsWith(family.prefix))])],
    })),
  };
}
