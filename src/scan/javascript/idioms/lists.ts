// Arrays and Sets of names, and the methods that loop over them.
import type { ESTree } from 'meriyah';
import { NOTHING, StepKind, type Term, TermKind, UNDEFINED, UNKNOWN_TEXT } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { asTest, conditionOf, nameTest, truthOf } from './conditions.js';
import { withCondition } from './filters.js';

const SEARCHES = new Set<string | undefined>(['has', 'includes', 'indexOf', 'delete']);

export function visitArray(walk: Walk, node: ESTree.ArrayExpression): Term {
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
  for (const element of elements) walk.escape(element);
  const [first = NOTHING, second = NOTHING] = elements;
  // `[key, test ? value : undefined]` is one entry or another.
  const test = elements.length === 2 ? walk.undefinedWhen.get(second) : undefined;
  if (test !== undefined)
    return terms.either(
      list,
      walk.guards.under(test, () => terms.list([first, UNDEFINED])),
    );
  // `[...list.filter(test)]`
  const isCopy = elements.length === 1 && terms.isStep(first, StepKind.element);
  return isCopy ? withCondition(walk, list, conditionOf(walk, terms.subject(first))) : list;
}

/** `new Set(list)`, `Array.from(list, callback)` and `Array.of(element)` */
export function newList(walk: Walk, { builtin, args }: CallSite): Term | undefined {
  const { terms } = walk;
  if (builtin === 'Array.of' || builtin === 'Array') return terms.list(args);
  if (builtin !== 'Set' && builtin !== 'Array.from') return undefined;
  const [list = NOTHING, callback] = args;
  const element = terms.element(list);
  return withCondition(
    walk,
    terms.list([callback ? walk.call(callback, [element]) : element]),
    conditionOf(walk, list),
  );
}

function calledBack(walk: Walk, { receiver, args }: CallSite): Term {
  // The second argument becomes the callback's `this`, which is not followed.
  walk.escape(args[1] ?? NOTHING);
  return walk.call(args[0] ?? NOTHING, [walk.terms.element(receiver)]);
}

/** What a Set holds, or a Map at one position of its entries. */
function membersOf({ terms }: Walk, collection: Term, position: '0' | '1'): Term {
  const element = terms.element(collection);
  return terms.either(element, terms.member(element, position));
}

function addTo(walk: Walk, target: Term, elements: Term[]): void {
  const { terms } = walk;
  if (target === NOTHING || elements.every((element) => element === NOTHING)) return;
  const added = terms.list(elements);
  const source = terms.definition(target);
  // A variable that is assigned further down may be anything, and must not pass for a list until then.
  if (source === NOTHING) terms.define(target, UNDEFINED);
  terms.define(target, added);
  if (source !== target) terms.define(source, added);
  const { guard } = terms.here;
  if (guard !== NOTHING && terms.kind(target) === TermKind.variable) {
    walk.conditions.set(target, terms.either(conditionOf(walk, target), guard));
  }
  if (terms.kind(source) === TermKind.list) return;
  if (terms.isStep(target, StepKind.member) && elements.some((element) => terms.kind(element) === TermKind.text)) {
    walk.attach(terms.subject(target), terms.stepOperand(target), added);
  }
  walk.starts.additions.push({ target, added });
}

/** The methods that ask something of a list, or change it. */
function listQuery(walk: Walk, site: CallSite): Term | undefined {
  const { terms } = walk;
  const { method, receiver, args } = site;
  const first = args[0] ?? NOTHING;
  // `Object.keys(env).includes("NAME")` guards no write, and is recorded so that it can become a gap.
  const name = terms.definition(first);
  if (SEARCHES.has(method) && terms.kind(name) === TermKind.text && walk.mayBeName(name))
    nameTest(walk, terms.element(receiver), name);
  switch (method) {
    case 'has':
      return nameTest(walk, first, membersOf(walk, receiver, '0'));
    case 'includes':
    case 'indexOf':
    case 'lastIndexOf':
      // With a constant, it may as well be a string's method.
      if (terms.kind(first) === TermKind.text) return nameTest(walk, receiver, UNKNOWN_TEXT);
      return nameTest(walk, first, receiver === NOTHING ? UNKNOWN_TEXT : terms.element(receiver));
    case 'forEach':
      calledBack(walk, site);
      return NOTHING;
    case 'some':
    case 'every':
    case 'findIndex':
    case 'findLastIndex':
      return truthOf(walk, calledBack(walk, site));
    case 'find':
    case 'findLast': {
      const found = terms.element(receiver);
      const test = truthOf(walk, calledBack(walk, site));
      if (found !== NOTHING) walk.foundWhen.set(found, test);
      return found;
    }
    case 'at':
    case 'pop':
    case 'shift':
      return terms.element(receiver);
    case 'reduce':
    case 'reduceRight': {
      const start = args[1] ?? NOTHING;
      return terms.either(start, walk.call(first, [start, terms.element(receiver)]));
    }
    case 'push':
    case 'unshift':
    case 'add':
      addTo(walk, receiver, args);
      return method === 'add' && receiver !== NOTHING ? terms.either(receiver, terms.list(args)) : NOTHING;
    default:
      return undefined;
  }
}

/** The methods that make a list of a list. */
function derivedList(walk: Walk, site: CallSite): Term | undefined {
  const { terms } = walk;
  const { method, receiver, args } = site;
  switch (method) {
    case 'filter':
      return withCondition(walk, receiver, asTest(walk, calledBack(walk, site)));
    case 'map':
      return terms.list([calledBack(walk, site)]);
    case 'flatMap':
      return flattened(walk, calledBack(walk, site));
    case 'flat':
      return flattened(walk, terms.element(receiver));
    case 'concat':
    case 'union':
      return terms.list([terms.element(receiver), ...args.flatMap((more) => [more, terms.element(more)])]);
    case 'splice':
    case 'toSpliced':
      addTo(walk, receiver, args.slice(2));
      return receiver;
    case 'keys':
      return terms.list([membersOf(walk, receiver, '0')]);
    case 'values':
      return terms.list([membersOf(walk, receiver, '1')]);
    case 'entries':
      return terms.either(receiver, terms.list([terms.list([NOTHING, terms.element(receiver)])]));
    case 'slice':
    case 'sort':
    case 'toSorted':
    case 'reverse':
    case 'toReversed':
    case 'toArray':
      return receiver;
    default:
      return undefined;
  }
}

function flattened({ terms }: Walk, element: Term): Term {
  return terms.list([element, terms.element(element)]);
}

export function listMethod(walk: Walk, site: CallSite): Term | undefined {
  const list = derivedList(walk, site);
  if (list === undefined) return listQuery(walk, site);
  return site.method === 'filter' ? list : withCondition(walk, list, conditionOf(walk, site.receiver));
}
