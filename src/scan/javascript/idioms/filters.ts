// A loop over an environment's own keys, which holds each against a list: `if (DENIED.has(key)) delete env[key]`.
// The walk only records under which tests each write is reached. The linker sees whose keys they are.
import type { ESTree } from 'meriyah';
import type { Node } from '../parse/syntax.js';
import { NOTHING, StepKind, type Term, UNDEFINED, UNKNOWN_TEXT } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import { asTest, conditionOf, constantOf, nameTest, negation, truthOf } from './conditions.js';

export function visitIf(walk: Walk, { test, consequent, alternate }: ESTree.IfStatement): void {
  const holds = asTest(walk, walk.visit(test));
  walk.guards.under(holds, () => walk.visit(consequent));
  if (alternate) walk.guards.under(walk.terms.step(holds, StepKind.not), () => walk.visit(alternate));
}

/** A value that is returned or assigned. `if (test) return false` gives the negated test. */
export function visitOutcome(walk: Walk, node: Node | null | undefined): Term {
  const { terms, guards } = walk;
  const value = walk.visit(node);
  const constant = constantOf(node);
  if (typeof constant !== 'boolean') return value;
  const negated = terms.step(guards.branches, StepKind.not);
  return constant ? terms.step(negated, StepKind.not) : negated;
}

export function visitConditional(walk: Walk, { test, consequent, alternate }: ESTree.ConditionalExpression): Term {
  const { terms, guards } = walk;
  const holds = asTest(walk, walk.visit(test));
  const fails = terms.step(holds, StepKind.not);
  const ifTrue = guards.under(holds, () => visitOutcome(walk, consequent));
  const ifFalse = guards.under(fails, () => visitOutcome(walk, alternate));
  if ((ifTrue === UNDEFINED) === (ifFalse === UNDEFINED)) return terms.either(ifTrue, ifFalse);
  // With NOTHING beside it, the `undefined` would stand alone and pass for the only value.
  const value = terms.either(ifTrue || UNKNOWN_TEXT, ifFalse || UNKNOWN_TEXT);
  walk.undefinedWhen.set(value, ifTrue === UNDEFINED ? holds : fails);
  return value;
}

/** The value of `a && b` is `b`, but as a test it rests on both. */
export function visitLogical(walk: Walk, { operator, left, right }: ESTree.LogicalExpression): Term {
  const { terms, guards } = walk;
  const first = walk.visit(left);
  if (operator === '??') return terms.either(first, walk.visit(right));
  const guard = operator === '&&' ? truthOf(walk, first) : negation(walk, first);
  const second = guards.under(guard, () => walk.visit(right));
  return terms.either(operator === '&&' ? guard : first, second);
}

/** Each run of cases that share their statements is a list of names. */
export function visitSwitch(walk: Walk, { discriminant, cases }: ESTree.SwitchStatement): void {
  const { terms, scopes, guards } = walk;
  const subject = walk.visit(discriminant);
  scopes.enter();
  for (const { consequent } of cases) for (const statement of consequent) scopes.declareLexical(statement);
  const tests = cases.map(({ test }) => {
    const label = walk.visit(test);
    if (constantOf(discriminant) === true) return asTest(walk, label);
    return label !== NOTHING && walk.mayBeName(label) ? nameTest(walk, subject, label) : NOTHING;
  });

  let run = NOTHING;
  for (const [index, { test, consequent }] of cases.entries()) {
    const any = test ? NOTHING : tests.reduce((all, each) => terms.either(all, each), NOTHING);
    run = terms.either(run, test ? (tests[index] as Term) : terms.step(any, StepKind.not));
    if (consequent.length === 0) continue;
    guards.under(run, () => {
      for (const statement of consequent) walk.visit(statement);
    });
    run = NOTHING;
  }
  scopes.leave();
}

/** The same value, with a test that is remembered for whatever loops over it. */
export function withCondition(walk: Walk, value: Term, condition: Term): Term {
  if (condition === NOTHING) return value;
  const result = walk.terms.variable();
  walk.terms.define(result, value);
  walk.conditions.set(result, walk.terms.either(conditionOf(walk, value), condition));
  return result;
}
