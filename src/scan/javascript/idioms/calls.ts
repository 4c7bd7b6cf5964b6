// A call is a built-in that some idiom models, or else it is left to the linker.
import type { ESTree } from 'meriyah';
import { asMember, type Node } from '../parse/syntax.js';
import { NOTHING, StepKind, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import { accessor } from './accessors.js';
import { bundlerHelper } from './bundlers.js';
import type { CallSite } from './call-site.js';
import { conditionOf, truthOf } from './conditions.js';
import { stringMethod } from './constants.js';
import { copy } from './copies.js';
import { withCondition } from './filters.js';
import { listMethod, newList } from './lists.js';
import { mapMethod, newMap } from './maps.js';
import { requireCall } from './modules.js';
import { ownPropertyTest, reflection, visitKey } from './properties.js';
import { noteSpawnOptions } from './spawns.js';

/** `f.bind(self, first)` is `(...rest) => f(first, ...rest)`. */
function bound(walk: Walk, target: Term, fixed: Term[]): Term {
  if (fixed.length === 0) return target;
  const { terms } = walk;
  const fn = terms.function(NOTHING);
  const rest = [terms.argument(fn, 0), terms.argument(fn, 1), terms.argument(fn, 2, true)];
  terms.define(terms.result(fn), walk.call(target, [...fixed, ...rest]));
  return fn;
}

/** The arguments in `f(...list)`. A rest parameter gets them all through the first. */
function spreadArguments({ terms }: Walk, list: Term): Term[] {
  if (terms.kind(list) === TermKind.list) return terms.elements(list);
  return [terms.element(list), terms.member(list, '1'), terms.member(list, '2')];
}

/** What becomes a function's `this` is not followed. */
function indirectCall(walk: Walk, site: CallSite): Term | undefined {
  const { method, receiver, args } = site;
  const [first = NOTHING, ...others] = args;
  switch (method) {
    case 'call':
    case 'apply': {
      const passed = method === 'call' ? others : spreadArguments(walk, others[0] ?? NOTHING);
      // `[].forEach.call(list, callback)`
      const borrowed = { ...site, method: walk.terms.memberName(receiver), receiver: first, args: passed };
      walk.escape(first);
      return listMethod(walk, borrowed) ?? walk.call(receiver, passed);
    }
    case 'bind':
      walk.escape(first);
      return bound(walk, receiver, others);
    case 'then':
      return walk.call(first, [receiver]);
    case 'catch':
    case 'finally':
      return receiver;
    default:
      return undefined;
  }
}

function builtinCall(walk: Walk, site: CallSite): Term | undefined {
  const [first = NOTHING, , third = NOTHING] = site.args;
  if (site.builtin === 'String') return first;
  if (site.builtin === 'Boolean') return truthOf(walk, first);
  if (site.builtin === 'Reflect.apply') return walk.call(first, spreadArguments(walk, third));
  return (
    copy(walk, site) ?? accessor(walk, site) ?? reflection(walk, site) ?? newList(walk, site) ?? newMap(walk, site)
  );
}

/** The name alone doesn't prove that a method is the built-in one: `flags.has(name)` may be a helper that takes a name. */
function methodCall(walk: Walk, site: CallSite): Term | undefined {
  const { terms } = walk;
  const ofMap = mapMethod(walk, site);
  if (ofMap !== undefined) return ofMap;
  const result =
    stringMethod(walk, site) ?? listMethod(walk, site) ?? ownPropertyTest(walk, site) ?? indirectCall(walk, site);
  if (result === undefined || site.receiver === NOTHING) return result;
  const kind = terms.kind(terms.definition(site.receiver));
  if (kind === TermKind.list || kind === TermKind.text || kind === TermKind.global) return result;
  const orOwn = terms.either(result, walk.call(site.callee, site.args, TermKind.ownCall));
  return withCondition(walk, orOwn, conditionOf(walk, result));
}

/** `Set` or `Object.assign`, also by way of `globalThis` or an alias. */
function builtinName(walk: Walk, term: Term): string | undefined {
  const { terms } = walk;
  const definition = terms.definition(term);
  if (terms.kind(definition) === TermKind.global) return terms.string(definition);
  // `Object.assign || polyfill`
  const preferred = terms.kind(definition) === TermKind.either ? terms.earlier(definition) : NOTHING;
  if (terms.memberName(preferred) === 'assign') return builtinName(walk, preferred);
  if (!terms.isStep(definition, StepKind.member)) return undefined;
  const subject = terms.subject(definition);
  const holder = terms.definition(subject);
  const isNested = terms.isStep(subject, StepKind.member) && terms.kind(terms.subject(subject)) === TermKind.global;
  if (!isNested && terms.kind(holder) !== TermKind.global) return undefined;
  const holderName = builtinName(walk, holder);
  return holderName === 'globalThis' ? terms.memberName(definition) : `${holderName}.${terms.memberName(definition)}`;
}

function visitArguments(walk: Walk, nodes: Node[]): Term[] {
  const args: Term[] = [];
  for (const node of nodes) {
    const value = walk.visit(node.type === 'SpreadElement' ? node.argument : node);
    if (node.type !== 'SpreadElement') args.push(value);
    else for (const element of spreadArguments(walk, value)) args.push(element);
  }
  return args;
}

export function visitCall(walk: Walk, node: ESTree.CallExpression | ESTree.NewExpression): Term {
  const { terms } = walk;
  // A method that is called is not a variable that is read.
  const member = asMember(node.callee);
  const receiver = walk.visit(member?.object);
  const key = member ? visitKey(walk, member.property, member.computed) : NOTHING;
  const callee = member ? terms.property(receiver, key) : walk.visit(node.callee);
  const method = terms.textOf(key);
  const builtin = builtinName(walk, callee);

  // The callback of `list.filter(test).forEach(callback)` sees only what has passed the test.
  return walk.guards.under(conditionOf(walk, receiver), () => {
    const firstUse = walk.starts.uses.length;
    const args = visitArguments(walk, node.arguments);
    const site: CallSite = { nodes: node.arguments, callee, args, receiver, method, builtin, firstUse };
    noteSpawnOptions(walk, site);
    return (
      requireCall(walk, site) ??
      (builtin === undefined ? undefined : builtinCall(walk, site)) ??
      (method === undefined ? bundlerHelper(walk, site) : methodCall(walk, site)) ??
      walk.call(callee, args)
    );
  });
}
