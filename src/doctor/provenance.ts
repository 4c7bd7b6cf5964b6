import { HANDSHAKES } from '../harnesses/known-handshakes.js';
import { classify } from '../runtime/index.js';
import type { RuleTable } from '../runtime/table.js';
import { sortedUnique } from '../support/text.js';
import { handoverOf, namesOf } from './handshakes.js';
import { droppedWithout, markersAmong } from './markers.js';
import type { Lineage, Running } from './running.js';
import { plantedBy } from './sessions.js';

export interface Provenance {
  /** The markers that were only inherited. */
  stale: string[];
  /** The nearest process that planted or set one of the others. */
  session: Running | undefined;
  /** The markers that a launcher set on purpose, and the first such launcher. */
  handshake: string[];
  launcher: string | undefined;
}

interface Holdings {
  markers: readonly string[];
  /** The harness that the process is. */
  agent: string | undefined;
  isKept: (name: string) => boolean;
}

/** Tells the markers that are there for a reason from those that were only inherited. */
export function provenanceOf(rules: RuleTable, lineage: Lineage, { markers, agent, isKept }: Holdings): Provenance {
  /** A name that is a marker only beside another is stale only beside a stale one. */
  function staleWithout(explained: readonly string[]): string[] {
    const rest = markers.filter((name) => !explained.includes(name));
    if (rest.length === 0 || explained.length === 0) return rest;
    const remaining = markersAmong(rules, droppedWithout(rules, lineage.env, explained, agent));
    return rest.filter((name) => remaining.includes(name));
  }

  const planted = plantedBy(rules, markers, lineage);
  const sources = new Set<Running | undefined>(planted.values());
  const explained = [...planted.keys(), ...markers.filter(isKept)];
  const handshakeNames: string[] = [];
  let stale = staleWithout(explained);
  let launcher: string | undefined;

  for (const handshake of HANDSHAKES) {
    const names = namesOf(handshake).filter((name) => stale.includes(name));
    const handovers = names.map((name) => handoverOf(rules, lineage, { handshake, name, isKept }));
    if (names.length === 0 || handovers.includes(undefined)) continue;
    // Beside a stale marker of the same harness, these names are what a session's shell inherits.
    const rest = staleWithout([...explained, ...names]);
    if (rest.some((name) => classify(rules, name)?.harness === handshake.harness)) continue;
    stale = rest;
    explained.push(...names);
    handshakeNames.push(...names);
    launcher ??= handshake.launcher;
    for (const handover of handovers) sources.add(handover?.setter);
  }
  const session = [lineage.running, ...lineage.ancestors].find((member) => sources.has(member));
  return { stale, session, handshake: sortedUnique(handshakeNames), launcher };
}
