import { allAgents, namedAgents } from '../agents.js';
import type { Place } from '../classification.js';
import { decisionOn, isMarkerClass, namesInProfile } from '../lookup.js';
import { errorAt, type Problem } from '../problem.js';
import type { LintRule } from './rule.js';

function unknownAmong(given: string[], known: string[], place: Place): Problem[] {
  const unknown = given.filter((id) => !known.includes(id));
  return unknown.map((id) => errorAt(place, `"${id}" is none of ${known.join(', ')}`));
}

/** A misspelt reference would make a condition that never holds, in silence. */
export const references: LintRule = function* (classification) {
  const { entries, gitBlocks, profiles, protections } = classification;
  const readers = namedAgents(classification);
  const noMarkers = (names: string[], place: Place): Problem[] =>
    names
      .filter((name) => !isMarkerClass(decisionOn(classification, name)?.class))
      .map((name) => errorAt(place, `${name} stands here as a marker, but is not classified as identity or host`));

  for (const { name, class: kind, owner, beside, staysWith, modeSwitch, readBy, place } of entries.values()) {
    yield* noMarkers(beside, place);
    for (const rescuer of staysWith.filter((candidate) => !entries.has(candidate))) {
      yield errorAt(place, `${name} stays with ${rescuer}, which has no entry`);
    }
    if (modeSwitch && !profiles.get(owner ?? '')?.markers.length) {
      yield errorAt(
        place,
        `${name} is a mode switch, and belongs in the folder of a harness whose profile has "markers"`,
      );
    }
    yield* unknownAmong(readBy, readers, place);
    if (kind === 'login' && !owner) yield errorAt(place, `${name} is a login, and belongs in its harness's folder`);
  }
  for (const { beside, place } of gitBlocks) yield* noMarkers(beside, place);
  for (const profile of profiles.values()) {
    const { markers, place } = profile;
    yield* noMarkers(markers, place);
    for (const name of namesInProfile(profile).filter((candidate) => !entries.has(candidate))) {
      yield errorAt(place, `the profile names ${name}, which has no entry`);
    }
  }
  for (const { agents, place } of protections) {
    // In an overlay, that lifts the tool's protection of the name.
    if (agents.length === 0 && !classification.isOverlay) yield errorAt(place, 'a protection needs "agents"');
    yield* unknownAmong(agents, allAgents(classification), place);
  }
};
