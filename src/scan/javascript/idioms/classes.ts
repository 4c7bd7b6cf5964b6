// An environment that an instance holds. A class is its constructor, which returns one `this` for all instances.
import type { ESTree } from 'meriyah';
import { NOTHING, SPREAD, type Term } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import { bind } from './destructuring.js';
import { visitFunction } from './functions.js';
import { visitKey } from './properties.js';

export function visitClass(walk: Walk, node: ESTree.ClassDeclaration | ESTree.ClassExpression): Term {
  const { terms, scopes, self: outerSelf, parent: outerParent } = walk;
  const statics = terms.variable();
  const instance = terms.variable();
  terms.define(statics, terms.function(instance));
  if (node.type === 'ClassDeclaration') bind(walk, node.id, statics);
  const parent = walk.visit(node.superClass);
  const inherited = walk.call(parent, []);
  walk.parent = terms.either(parent, inherited);
  if (parent !== NOTHING) {
    walk.attach(instance, SPREAD, inherited);
    walk.attach(statics, SPREAD, parent);
  }
  scopes.enter();
  if (node.id) terms.define(scopes.declare(node.id.name), statics);

  for (const member of node.body.body) {
    if (!('key' in member && member.key)) {
      // A static block.
      walk.self = statics;
      walk.visit(member);
      continue;
    }
    walk.self = member.static ? statics : instance;
    const key = visitKey(walk, member.key, member.computed);
    if (member.type === 'MethodDefinition') {
      const method = visitFunction(walk, member.value, walk.self);
      if (member.kind === 'constructor') terms.define(statics, method);
      else walk.attach(walk.self, key, member.kind === 'get' ? walk.call(method, []) : method);
    } else {
      walk.attach(walk.self, key, walk.visit(member.value));
    }
  }
  walk.self = outerSelf;
  walk.parent = outerParent;
  scopes.leave();
  return statics;
}
