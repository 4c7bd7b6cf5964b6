// `env.NAME`, `env[key]`, `"NAME" in env`, `env.NAME = value` and `delete env.NAME`, on whatever object.
import type { ESTree } from 'meriyah';
import { asMember, type Node, numberOf } from '../parse/syntax.js';
import { NOTHING, StepKind, type Term, TermKind, UNDEFINED } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { conditionOf, nameTest } from './conditions.js';
import { noteEnvOption } from './spawns.js';

export function visitKey(walk: Walk, key: Node, computed: boolean | undefined): Term {
  if (key.type === 'Identifier' && !computed) return walk.literal(key.name);
  if (key.type === 'PrivateIdentifier') return walk.terms.text(`#${key.name}`);
  const index = numberOf(key);
  return index === undefined ? walk.visit(key) : walk.terms.text(String(index));
}

export function visitMember(walk: Walk, node: ESTree.MemberExpression): Term {
  const object = walk.visit(node.object);
  const key = visitKey(walk, node.property, node.computed);
  walk.use(TermKind.read, object, key);
  // A loop that counts through a filtered list.
  if (node.computed && numberOf(node.property) === undefined) walk.guards.assume(conditionOf(walk, object));
  return walk.terms.property(object, key);
}

export function visitIn(walk: Walk, { left, right }: ESTree.BinaryExpression): Term {
  const key = walk.visit(left);
  return presenceTest(walk, walk.visit(right), key);
}

export function visitDelete(walk: Walk, operand: Node): Term {
  const target = asMember(operand);
  if (!target) return walk.visit(operand);
  walk.use(TermKind.removed, walk.visit(target.object), visitKey(walk, target.property, target.computed));
  return NOTHING;
}

/** A property gets a value. A child doesn't get a variable whose value is `undefined`. */
export function noteWrite(walk: Walk, object: Term, key: Term, value: Term): void {
  walk.use(value === UNDEFINED ? TermKind.removed : TermKind.planted, object, key, value);
  const test = walk.undefinedWhen.get(value);
  if (test !== undefined) walk.guards.under(test, () => walk.use(TermKind.removed, object, key));
}

export function writeProperty(walk: Walk, object: Term, key: Term, value: Term): void {
  noteWrite(walk, object, key, value);
  noteEnvOption(walk, object, key, value);
  walk.attach(object, key, value);
  // `process.env = { NAME: value }`
  const isGlobal = walk.terms.kind(object) === TermKind.global;
  if (isGlobal && walk.terms.textOf(key) === 'env')
    walk.starts.merges.push({ target: walk.terms.member(object, 'env'), source: value });
}

export function assignMember(walk: Walk, target: ESTree.MemberExpression, value: Term, alsoReads = false): void {
  const object = walk.visit(target.object);
  const key = visitKey(walk, target.property, target.computed);
  if (alsoReads) walk.use(TermKind.read, object, key);
  writeProperty(walk, object, key, value);
}

export function presenceTest(walk: Walk, object: Term, key: Term): Term {
  walk.use(TermKind.read, object, key);
  return nameTest(walk, key, walk.terms.step(object, StepKind.key));
}

function isOwnPropertyTest(method: string | undefined): boolean {
  return method === 'hasOwnProperty' || method === 'propertyIsEnumerable';
}

/** `env.hasOwnProperty(key)` and `{}.hasOwnProperty.call(env, key)` */
export function ownPropertyTest(walk: Walk, { method, receiver, args }: CallSite): Term | undefined {
  if (isOwnPropertyTest(method)) return presenceTest(walk, receiver, args[0] ?? NOTHING);
  const isBorrowed = method === 'call' && isOwnPropertyTest(walk.terms.memberName(walk.terms.definition(receiver)));
  return isBorrowed ? presenceTest(walk, args[0] ?? NOTHING, args[1] ?? NOTHING) : undefined;
}

/** The same operations, spelt as calls. */
export function reflection(walk: Walk, { builtin, args }: CallSite): Term | undefined {
  const [object = NOTHING, key = NOTHING, value = NOTHING] = args;
  switch (builtin) {
    case 'Object.hasOwn':
    case 'Reflect.has':
      return presenceTest(walk, object, key);
    case 'Object.getOwnPropertyDescriptor':
    case 'Reflect.getOwnPropertyDescriptor':
    case 'Reflect.get':
      walk.use(TermKind.read, object, key);
      return walk.terms.property(object, key);
    case 'Reflect.set':
      writeProperty(walk, object, key, value);
      return NOTHING;
    case 'Reflect.deleteProperty':
      walk.use(TermKind.removed, object, key);
      return NOTHING;
    default:
      return undefined;
  }
}
