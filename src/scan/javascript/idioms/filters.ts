// A loop over an environment's own keys, which holds each against a list: `if (DENIED.has(key)) delete env[key]`.
// Each filter is recorded as the condition under which an entry stays. The linker sees whose keys they are.
import type { IfStatement, Node } from '@babel/types';
import { NOTHING, StepKind, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';

function mayBeTest({ terms }: Walk, term: Term): boolean {
  const kind = terms.kind(term);
  return (
    kind === TermKind.call ||
    kind === TermKind.either ||
    terms.isStep(term, StepKind.among) ||
    terms.isStep(term, StepKind.not)
  );
}

export function negation(walk: Walk, term: Term): Term {
  return mayBeTest(walk, term) ? walk.terms.step(term, StepKind.not) : NOTHING;
}

/** The value of `a && b` is `b`, but as a condition it rests on both. */
export function conjunction(walk: Walk, left: Term, right: Term): Term {
  return walk.terms.either(negation(walk, negation(walk, left)), right);
}

/** `key === "NAME"` is a list of one. */
export function comparison(walk: Walk, operator: string, left: Term, right: Term): Term {
  const { terms } = walk;
  const name = terms.kind(left) === TermKind.text ? left : right;
  if (terms.kind(name) !== TermKind.text || !walk.mayBeName(name)) return NOTHING;
  const test = terms.step(name === left ? right : left, StepKind.among, name);
  if (operator === '===' || operator === '==') return test;
  return operator === '!==' || operator === '!=' ? negation(walk, test) : NOTHING;
}

/** What a branch does to the entry at hand, going by its own statements and not by those under a further condition. */
function effectOf(node: Node | null | undefined): 'drops' | 'keeps' | undefined {
  switch (node?.type) {
    case 'BlockStatement':
      return node.body.map(effectOf).find(Boolean);
    case 'SequenceExpression':
      return node.expressions.map(effectOf).find(Boolean);
    case 'ExpressionStatement':
      return effectOf(node.expression);
    case 'UnaryExpression':
      return node.operator === 'delete' && isComputed(node.argument) ? 'drops' : undefined;
    case 'AssignmentExpression':
      if (!isComputed(node.left)) return undefined;
      return isUndefined(node.right) ? 'drops' : 'keeps';
    default:
      return undefined;
  }
}

function isComputed(node: Node): boolean {
  return node.type === 'MemberExpression' && node.computed;
}

function isUndefined(node: Node): boolean {
  return node.type === 'Identifier'
    ? node.name === 'undefined'
    : node.type === 'UnaryExpression' && node.operator === 'void';
}

function skips(node: Node): boolean {
  const last = node.type === 'BlockStatement' ? node.body.at(-1) : node;
  return last?.type === 'ContinueStatement';
}

function noteFilter(walk: Walk, condition: Term, effect: 'drops' | 'keeps' | undefined): void {
  if (effect && mayBeTest(walk, condition)) {
    walk.starts.filters.push(effect === 'keeps' ? condition : negation(walk, condition));
  }
}

/** `otherwise` is what the rest of the loop does to an entry that isn't skipped. */
export function visitIf(walk: Walk, node: IfStatement, otherwise?: 'drops' | 'keeps'): void {
  const condition = walk.visit(node.test);
  const effect = effectOf(node.consequent);
  if (effect) noteFilter(walk, condition, effect);
  else if (otherwise && skips(node.consequent)) noteFilter(walk, negation(walk, condition), otherwise);
  walk.visit(node.consequent);
  walk.visit(node.alternate);
}

export function visitLoopBody(walk: Walk, body: Node): void {
  const statements = body.type === 'BlockStatement' ? body.body : [body];
  const last = statements.at(-1);
  const otherwise = effectOf(body) ?? (last?.type === 'IfStatement' ? effectOf(last.consequent) : undefined);
  walk.scopes.enter();
  for (const statement of statements) walk.scopes.declareLexical(statement);
  for (const statement of statements) {
    if (statement.type === 'IfStatement') visitIf(walk, statement, otherwise);
    else walk.visit(statement);
  }
  walk.scopes.leave();
}

/** `list.filter(test)` has the list's elements. Its test is remembered, in case they are made into an object again. */
export function filtered(walk: Walk, list: Term, condition: Term): Term {
  const result = walk.terms.variable();
  walk.terms.define(result, list);
  walk.conditions.set(result, walk.terms.either(walk.conditions.get(list) ?? NOTHING, condition));
  return result;
}

export function noteEntryFilters(walk: Walk, entries: Term): void {
  const { conditions, terms } = walk;
  noteFilter(walk, conditions.get(entries) ?? conditions.get(terms.definition(entries)) ?? NOTHING, 'keeps');
}
