// A Map is a list of entries to whatever loops over it. Where it is in sight, its methods work as on an object.

import { NOTHING, StepKind, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { entriesOf, fromEntries } from './copies.js';
import { noteWrite, presenceTest, writeProperty } from './properties.js';

export function newMap(walk: Walk, { builtin, args: [entries = NOTHING] }: CallSite): Term | undefined {
  if (builtin !== 'Map') return undefined;
  const { terms } = walk;
  const object = terms.variable();
  const pairs = terms.kind(entries) === TermKind.list ? terms.elements(entries) : [entries];
  const properties = pairs.map((pair) => ({
    key: terms.kind(pair) === TermKind.list ? terms.elementAt(pair, 0) : NOTHING,
    value: terms.kind(pair) === TermKind.list ? terms.elementAt(pair, 1) : NOTHING,
  }));
  if (entries === NOTHING || properties.every(({ key }) => terms.kind(key) === TermKind.text)) {
    const written = entries === NOTHING ? [] : properties;
    terms.define(object, walk.object(written));
    for (const { key, value } of written) noteWrite(walk, object, key, value);
  } else {
    terms.define(object, fromEntries(walk, entries));
  }
  const map = entriesOf(walk, object);
  walk.maps.set(map, object);
  return map;
}

export function mapMethod(walk: Walk, { method, receiver, args }: CallSite): Term | undefined {
  const { terms } = walk;
  const object = walk.maps.get(terms.definition(receiver));
  if (object === undefined) return undefined;
  const [first = NOTHING, second = NOTHING] = args;
  switch (method) {
    case 'get':
      walk.use(TermKind.read, object, first);
      return terms.property(object, first);
    case 'has':
      return presenceTest(walk, object, first);
    case 'set':
      writeProperty(walk, object, first, second);
      return receiver;
    case 'delete':
      walk.use(TermKind.removed, object, first);
      return NOTHING;
    case 'keys':
      return terms.list([terms.step(object, StepKind.key)]);
    case 'values':
      return terms.list([terms.element(object)]);
    case 'entries':
      return receiver;
    case 'forEach':
      walk.call(first, [terms.element(object), terms.step(object, StepKind.key)]);
      return NOTHING;
    default:
      return undefined;
  }
}
