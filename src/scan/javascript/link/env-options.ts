import { isUsualName } from '../names.js';
import { TermKind } from '../terms.js';
import { accessesOf, objectsOf, usesIn } from './accesses.js';
import { stringsIn, writtenKeys } from './keys.js';
import type { Linker } from './linker.js';
import type { DoubtfulUse } from './uses.js';
import { gather, isCallbackKey, isFollowed, ownerOfKey } from './values.js';

/**
 * An `env` may go a long way, through a queue or a file, before a child gets it. It is taken for an environment if most
 * of its keys are variables that the build reads. The names in any other are in doubt.
 */
export function markEnvOptions(linker: Linker, read: ReadonlySet<string>): DoubtfulUse[] {
  const { evaluator, environments } = linker;
  const doubts: DoubtfulUse[] = [];
  for (const module of evaluator.modules) {
    for (const term of module.facts.starts.envOptions) {
      const objects = evaluator.valuesOf(module, term);
      const keys = gather(objects, (object) => writtenKeys(linker, object)).filter(isFollowed);
      const known = keys.filter((key) => key.kind === 'text' && read.has(key.text));
      if (known.length * 2 > keys.length) environments.markBuilt(objects);
      else
        for (const name of stringsIn(keys).filter(isUsualName))
          doubts.push({ gap: 'untraced-object', use: 'planted', name });
    }
  }
  return doubts;
}

/** `for (key in defaults) process.env[key] = defaults[key]` merges one object into another, as `Object.assign` does. */
export function markCopiedObjects(linker: Linker): void {
  const { environments, callers } = linker;
  for (const at of usesIn(linker, 'writes')) {
    if (at.module.kind(at.module.usedKey(at.term)) === TermKind.text) continue;
    if (!environments.inherit(objectsOf(linker, at))) continue;
    for (const { use, keys } of accessesOf(linker, at)) {
      if (use === 'removed') continue;
      const passed = gather(keys(), (key) => (isCallbackKey(key) ? callers.passedFor(key) : [key]));
      const sources = passed.flatMap((key) => ownerOfKey(key) ?? []);
      // Otherwise the target is an environment only because it copies one.
      if (!environments.inherit(sources)) environments.markBuilt(sources);
    }
  }
}
