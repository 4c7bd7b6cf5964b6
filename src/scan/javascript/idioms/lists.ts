// Arrays and Sets of names, and the methods that loop over them.
import type { ArrayExpression } from '@babel/types';
import { NOTHING, StepKind, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { filtered } from './filters.js';

export function visitArray(walk: Walk, node: ArrayExpression): Term {
  const { terms } = walk;
  const elements = node.elements.map((element) =>
    element?.type === 'SpreadElement'
      ? terms.step(walk.visit(element.argument), StepKind.element)
      : walk.visit(element),
  );
  const list = terms.list(elements);
  const isName = (element: Term): boolean => terms.kind(element) === TermKind.text && walk.mayBeName(element);
  const isVariable = (element: Term): boolean => terms.kind(element) === TermKind.variable;
  if (elements.length > 1 && (elements.some(isName) || elements.every(isVariable))) walk.starts.lists.push(list);
  return list;
}

/** `new Set(list)` and `Array.from(list, callback)` */
export function newList(walk: Walk, { builtin, args: [list = NOTHING, callback] }: CallSite): Term | undefined {
  if (builtin !== 'Set' && builtin !== 'Array.from') return undefined;
  const element = walk.terms.step(list, StepKind.element);
  return walk.terms.list([callback ? walk.call(callback, [element]) : element]);
}

function elementOf({ terms }: Walk, list: Term): Term {
  return terms.step(list, StepKind.element);
}

function calledBack(walk: Walk, { receiver, args }: CallSite): Term {
  return walk.call(args[0] ?? NOTHING, [elementOf(walk, receiver)]);
}

export function listMethod(walk: Walk, site: CallSite): Term | undefined {
  const { terms } = walk;
  const { method, receiver, args } = site;
  const first = args[0] ?? NOTHING;
  switch (method) {
    case 'has':
    case 'includes':
      // `flags.has("NAME")` may as well be a helper that takes a name.
      if (terms.kind(first) === TermKind.text) return walk.call(site.callee, args);
      return terms.step(first, StepKind.among, elementOf(walk, receiver));
    case 'forEach':
    case 'some':
    case 'every':
    case 'findIndex':
      calledBack(walk, site);
      return NOTHING;
    case 'find':
    case 'findLast':
      calledBack(walk, site);
      return elementOf(walk, receiver);
    case 'filter':
      return filtered(walk, receiver, calledBack(walk, site));
    case 'map':
      return terms.list([calledBack(walk, site)]);
    case 'flatMap':
      return calledBack(walk, site);
    case 'reduce': {
      const start = args[1] ?? NOTHING;
      return terms.either(start, walk.call(first, [start, elementOf(walk, receiver)]));
    }
    case 'concat':
      return terms.list([elementOf(walk, receiver), ...args.flatMap((more) => [more, elementOf(walk, more)])]);
    case 'push':
    case 'unshift':
    case 'add':
      if (terms.kind(receiver) === TermKind.variable && first !== NOTHING) terms.define(receiver, terms.list(args));
      return NOTHING;
    case 'slice':
    case 'sort':
    case 'toSorted':
    case 'reverse':
    case 'values':
      return receiver;
    default:
      return undefined;
  }
}
