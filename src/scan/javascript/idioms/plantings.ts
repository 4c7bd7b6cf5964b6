// Object literals. Whether one is an environment is decided later, by where it comes from and where it goes.
import type { ObjectExpression } from '@babel/types';
import { type Property, spreadOf, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import { visitFunction } from './functions.js';
import { noteWrite, visitKey } from './properties.js';
import { noteSpawnLikeObject } from './spawns.js';

export function visitObject(walk: Walk, node: ObjectExpression): Term {
  const { terms } = walk;
  const properties: Property[] = [];
  const written: Property[] = [];
  let self: Term | undefined;
  for (const property of node.properties) {
    if (property.type === 'SpreadElement') {
      properties.push(spreadOf(walk.visit(property.argument)));
      continue;
    }
    const key = visitKey(walk, property.key, property.computed);
    if (property.type === 'ObjectMethod') {
      self ??= terms.variable();
      const method = visitFunction(walk, property, self);
      properties.push({ key, value: property.kind === 'get' ? walk.call(method, []) : method });
    } else {
      const value = walk.visit(property.value);
      // A variable's value is a string. Functions make an export table, and objects a schema.
      const kind = terms.kind(value);
      if (kind !== TermKind.function && kind !== TermKind.object && kind !== TermKind.list)
        written.push({ key, value });
      properties.push({ key, value });
    }
  }

  const object = walk.object(properties);
  if (self !== undefined) terms.define(self, object);
  for (const { key, value } of written) noteWrite(walk, object, key, value);
  noteSpawnLikeObject(walk, object);
  return object;
}
