// An object whose getters read an environment under their own key is itself that environment. It is made with
// `Object.defineProperty(accessor, key, { get: () => process.env[key] })` in a loop, or with a Proxy.
// Where the getter leaves the reading to a helper, the linker decides.

import { NOTHING, SPREAD, spreadOf, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { noteWrite } from './properties.js';

/** Takes back the reads in a call's arguments that have such a key: to define a getter is not yet to read. */
function takeGetterSources({ starts, terms }: Walk, firstUse: number, isOwnKey: (key: Term) => boolean): Term[] {
  const sources: Term[] = [];
  for (const use of starts.uses.splice(firstUse)) {
    if (terms.kind(use) === TermKind.read && isOwnKey(terms.usedKey(use))) sources.push(terms.usedObject(use));
    else starts.uses.push(use);
  }
  return sources;
}

function propertyOf(walk: Walk, object: Term, name: string): Term {
  return walk.terms.properties(object).find(({ key }) => walk.terms.textOf(key) === name)?.value ?? NOTHING;
}

function defineProperty(walk: Walk, target: Term, key: Term, descriptor: Term): void {
  const gotten = walk.call(propertyOf(walk, descriptor, 'get'), []);
  const value = propertyOf(walk, descriptor, 'value');
  walk.attach(target, key, walk.terms.either(value, gotten));
  const hasValue = walk.terms.properties(descriptor).some((property) => walk.terms.textOf(property.key) === 'value');
  if (hasValue && walk.terms.kind(value) !== TermKind.function) noteWrite(walk, target, key, value);
}

export function accessor(walk: Walk, { builtin, args, firstUse }: CallSite): Term | undefined {
  const { terms } = walk;
  const [target = NOTHING, second = NOTHING, descriptor = NOTHING] = args;
  switch (builtin) {
    case 'Reflect.defineProperty':
    case 'Object.defineProperty': {
      const isOwnKey = (key: Term): boolean => key === second;
      if (terms.kind(second) === TermKind.text || propertyOf(walk, descriptor, 'get') === NOTHING) {
        defineProperty(walk, target, second, descriptor);
      } else {
        for (const source of takeGetterSources(walk, firstUse, isOwnKey)) walk.attach(target, SPREAD, source);
        walk.starts.accessors.push({ object: target, keyOrTrap: second });
      }
      return target;
    }
    case 'Object.defineProperties':
      for (const { key, value } of terms.properties(second)) defineProperty(walk, target, key, value);
      return target;
    case 'Proxy': {
      const trap = propertyOf(walk, second, 'get');
      const isOwnKey = (key: Term): boolean => {
        const parameter = terms.definition(key);
        return terms.kind(parameter) === TermKind.argument && terms.functionOf(parameter) === trap;
      };
      const sources = [target, ...takeGetterSources(walk, firstUse, isOwnKey)];
      const proxy = walk.object(sources.map(spreadOf));
      walk.starts.accessors.push({ object: proxy, keyOrTrap: trap });
      return proxy;
    }
    default:
      return undefined;
  }
}
