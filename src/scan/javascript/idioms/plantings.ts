// Object literals. Whether one is an environment is decided later, by where it comes from and where it goes.
import type { ESTree } from 'meriyah';
import { type Property, SPREAD, spreadOf, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import { isFunctionWithKeptName } from './bundlers.js';
import { visitFunction } from './functions.js';
import { noteWrite, visitKey } from './properties.js';
import { noteSpawnLikeObject } from './spawns.js';

export function visitObject(walk: Walk, node: ESTree.ObjectExpression): Term {
  const { terms } = walk;
  const properties: Property[] = [];
  const written: Property[] = [];
  let self: Term | undefined;
  for (const property of node.properties) {
    if (property.type !== 'Property') {
      if (property.type === 'SpreadElement') properties.push(spreadOf(walk.visit(property.argument)));
      continue;
    }
    const name = visitKey(walk, property.key, property.computed);
    const key = terms.textOf(name) === '__proto__' ? SPREAD : name;
    if (property.value.type === 'FunctionExpression' && (property.method || property.kind !== 'init')) {
      self ??= terms.variable();
      const method = visitFunction(walk, property.value, self);
      const value = property.kind === 'get' ? walk.call(method, []) : method;
      if (property.kind === 'get') written.push({ key, value: terms.definition(terms.result(method)) });
      properties.push({ key, value });
    } else {
      if (property.value.type === 'FunctionExpression') self ??= terms.variable();
      const value =
        property.value.type === 'FunctionExpression'
          ? visitFunction(walk, property.value, self)
          : walk.visit(property.value);
      // A variable's value is a string. Functions make an export table, and objects a schema.
      const kind = isFunctionWithKeptName(property.value, terms.textOf(key)) ? TermKind.function : terms.kind(value);
      if (key !== SPREAD && kind !== TermKind.function && kind !== TermKind.object && kind !== TermKind.list)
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
