import { StepKind } from '../terms.js';
import type { Linker } from './linker.js';
import { Reachability } from './reachability.js';
import { type JsValue, NONE, ownerOfKey } from './values.js';

/** A parameter that may be given a key as it is, in an entry, or in another case. */
function isKeyParameter(value: JsValue): boolean {
  if (value.kind !== 'derived') return value.kind === 'argument';
  const { kind, text } = value.step;
  if (kind === StepKind.upperCase || kind === StepKind.lowerCase) return isKeyParameter(value.from);
  return text === '0' && value.from.kind === 'argument';
}

/** Tells the values that run through an environment's own keys, as `key` does in `for (key in process.env)`. */
export class OwnKeys {
  private readonly search = new Reachability(
    (value) => this.isDirect(value),
    (value) => (isKeyParameter(value) ? this.linker.callers.passedFor(value) : NONE),
  );

  constructor(private readonly linker: Linker) {}

  isDirect(key: JsValue): boolean {
    const owner = ownerOfKey(key);
    const { environments } = this.linker;
    return owner !== undefined && (environments.inherit([owner]) || environments.areSometimesPassed([owner]));
  }

  /** The environment whose key the value is, here or as some caller passes it. */
  environmentOf(key: JsValue): JsValue | undefined {
    const found = key.kind === 'argument' || key.kind === 'derived' ? this.search.from(key) : null;
    return found ? ownerOfKey(found) : undefined;
  }
}
