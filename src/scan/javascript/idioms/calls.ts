// A call is a built-in that some idiom models, or else it is left to the linker.
import type { CallExpression, NewExpression, OptionalCallExpression } from '@babel/types';
import { NOTHING, StepKind, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import { accessor } from './accessors.js';
import { bundlerHelper } from './bundlers.js';
import type { CallSite } from './call-site.js';
import { stringMethod } from './constants.js';
import { copy } from './copies.js';
import { listMethod, newList } from './lists.js';
import { requireCall } from './modules.js';
import { isMember, ownPropertyTest, reflection, visitKey } from './properties.js';
import { noteSpawnOptions } from './spawns.js';

function indirectCall(walk: Walk, { method, receiver, args }: CallSite): Term | undefined {
  switch (method) {
    case 'call':
      return args.length > 1 ? walk.call(receiver, args.slice(1)) : undefined;
    case 'bind':
      return args.length === 1 ? receiver : undefined;
    case 'then':
      return walk.call(args[0] ?? NOTHING, [receiver]);
    case 'catch':
    case 'finally':
      return receiver;
    default:
      return undefined;
  }
}

function builtinCall(walk: Walk, site: CallSite): Term | undefined {
  return copy(walk, site) ?? accessor(walk, site) ?? reflection(walk, site) ?? newList(walk, site);
}

function methodCall(walk: Walk, site: CallSite): Term | undefined {
  return listMethod(walk, site) ?? stringMethod(walk, site) ?? ownPropertyTest(walk, site) ?? indirectCall(walk, site);
}

export function visitCall(walk: Walk, node: CallExpression | OptionalCallExpression | NewExpression): Term {
  const { terms } = walk;
  // A method that is called is not a variable that is read.
  const member = isMember(node.callee) ? node.callee : undefined;
  const receiver = walk.visit(member?.object);
  const key = member ? visitKey(walk, member.property, member.computed) : NOTHING;
  const callee = member ? terms.property(receiver, key) : walk.visit(node.callee);
  const method = terms.textOf(key);

  let builtin: string | undefined;
  if (terms.kind(callee) === TermKind.global) builtin = terms.string(callee);
  else if (terms.kind(receiver) === TermKind.global) builtin = `${terms.string(receiver)}.${method}`;

  const firstUse = walk.starts.uses.length;
  const args = node.arguments.map((argument) =>
    argument.type === 'SpreadElement'
      ? terms.step(walk.visit(argument.argument), StepKind.element)
      : walk.visit(argument),
  );
  const site: CallSite = { nodes: node.arguments, callee, args, receiver, method, builtin, firstUse };
  noteSpawnOptions(walk, site);
  return (
    requireCall(walk, site) ??
    (builtin === undefined ? undefined : builtinCall(walk, site)) ??
    (method === undefined ? bundlerHelper(walk, site) : methodCall(walk, site)) ??
    walk.call(callee, args)
  );
}
