import { writtenKeys } from './keys.js';
import type { Linker } from './linker.js';
import { gather } from './values.js';

/**
 * An `env` may go a long way, through a queue or a file, before a child gets it. It is taken for an environment if most
 * of its keys are variables that the build reads.
 */
export function markEnvOptions(linker: Linker, read: ReadonlySet<string>): void {
  const { evaluator, environments } = linker;
  for (const module of evaluator.modules) {
    for (const term of module.facts.starts.envOptions) {
      const objects = evaluator.valuesOf(module, term);
      const keys = gather(objects, (object) => writtenKeys(linker, object));
      const known = keys.filter((key) => key.kind === 'text' && read.has(key.text));
      if (known.length * 2 > keys.length) environments.markBuilt(objects);
    }
  }
}
