// What a ledger's traces say of a name.
import { sortedUnique } from '../support/text.js';
import { EFFECT_KINDS, type Effect, type EffectKind, effectOf, HANDLING_KINDS } from '../trace/effects.js';
import { type BuildsByName, buildKey, type Ledger, type LedgerEffect, releasesOf } from './ledger.js';

function joined(effects: readonly LedgerEffect[]): Effect {
  return effectOf(effects.flatMap(({ kind, details }) => details.map((detail) => ({ kind, detail }))));
}

/** Over all releases: people run old ones too. */
export function effectEver(ledger: Ledger, name: string): Effect {
  return joined(ledger.effects.get(name) ?? []);
}

export function effectIn(ledger: Ledger, name: string, key: string): Effect {
  return joined(ledger.effects.get(name)?.filter(({ builds }) => builds.has(key)) ?? []);
}

export function kindsEver(ledgers: readonly Ledger[], name: string): EffectKind[] {
  const all = ledgers.flatMap(({ effects }) => effects.get(name) ?? []);
  return all.length > 0 ? EFFECT_KINDS.filter((kind) => all.some((one) => one.kind === kind)) : [];
}

/** The ways in which a harness has ever kept a name from its heirs. */
export function handlingOf(ledger: Ledger, name: string): EffectKind[] {
  return kindsEver([ledger], name).filter((kind) => HANDLING_KINDS.includes(kind));
}

/** The newest build in a name's set. */
export function newestOf(ledger: Ledger, byName: BuildsByName, name: string): string | undefined {
  return ledger.builds.map(buildKey).findLast((key) => byName.get(name)?.has(key));
}

export function releasesAmong(ledger: Ledger, keys: ReadonlySet<string> | undefined): string[] {
  return releasesOf({ builds: ledger.builds.filter((build) => keys?.has(buildKey(build))) });
}

/** What a name refuses, in any release of any harness. */
export function refusalsOf(ledgers: readonly Ledger[], name: string): string[] {
  const all = ledgers.flatMap(({ effects }) => effects.get(name) ?? []);
  return sortedUnique(all.flatMap(({ kind, details }) => (kind === 'restricts' ? details : [])));
}
