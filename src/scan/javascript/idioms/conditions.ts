// The ways to ask whether a key is one of some names: `DENIED.has(key)`, `key === "NAME"`, `TABLE[key]`,
// `LIST.indexOf(key) >= 0`. A test keeps only its names and whether it is negated, so `&&` and `||` are alike.
import type { ESTree } from 'meriyah';
import { entryOf } from '../entry-of.js';
import { type Node, numberOf } from '../parse/syntax.js';
import { NOTHING, StepKind, type Term, TermKind, UNKNOWN_TEXT } from '../terms.js';
import type { Walk } from '../walk/walk.js';

/** Whether a term may run through an object's keys: as a parameter, a loop's variable, or a part of an entry. */
function mayBeKey(walk: Walk, term: Term): boolean {
  const { terms } = walk;
  const definition = terms.definition(term);
  if (terms.kind(definition) !== TermKind.step) {
    const kind = terms.kind(definition);
    return (
      kind === TermKind.argument || kind === TermKind.either || kind === TermKind.variable || terms.isCall(definition)
    );
  }
  const name = terms.memberName(definition);
  return name === undefined || name === '0' || name === '1';
}

/** Whether `subject` is one of `names`. */
export function nameTest(walk: Walk, subject: Term, names: Term): Term {
  if (!mayBeKey(walk, subject)) return NOTHING;
  const test = walk.terms.step(subject, StepKind.among, names);
  if (names !== UNKNOWN_TEXT) walk.starts.nameTests.push(test);
  return test;
}

/** The test in a value that is more than true or false. */
export function impliedTest(walk: Walk, term: Term): Term {
  const { terms } = walk;
  // `TABLE[key]` tells whether the key is one of the table's.
  if (terms.isStep(term, StepKind.element) && terms.stepOperand(term) !== NOTHING) {
    return nameTest(walk, terms.stepOperand(term), terms.step(terms.subject(term), StepKind.key));
  }
  // A predicate that each caller brings along picks names that can't be listed here.
  if (terms.isCall(term) && terms.kind(terms.definition(terms.callee(term))) === TermKind.argument) {
    return terms
      .arguments(term)
      .reduce((test, each) => terms.either(test, nameTest(walk, each, UNKNOWN_TEXT)), NOTHING);
  }
  return walk.foundWhen.get(term) ?? anyLeft(walk, term);
}

/** The test that all elements of a list have passed, where a `filter` is in sight. */
export function conditionOf({ conditions, terms }: Walk, list: Term): Term {
  return conditions.get(list) ?? conditions.get(terms.definition(list)) ?? NOTHING;
}

/** `list.filter(test).length` and `list.filter(test)[0]` tell whether any element passes the test. */
function anyLeft(walk: Walk, term: Term): Term {
  const name = walk.terms.memberName(term);
  return name === 'length' || name === '0' ? conditionOf(walk, walk.terms.subject(term)) : NOTHING;
}

function isTest({ terms }: Walk, term: Term): boolean {
  if (terms.isCall(term) || terms.kind(term) === TermKind.either) return true;
  return terms.isStep(term, StepKind.among) || terms.isStep(term, StepKind.not);
}

/** What a value tells when it is taken for true or false. */
export function asTest(walk: Walk, term: Term): Term {
  const { terms } = walk;
  const definition = terms.definition(term);
  const implied = impliedTest(walk, definition);
  if (implied !== NOTHING) return implied;
  if (terms.kind(term) !== TermKind.either) return isTest(walk, definition) ? term : NOTHING;
  return entryOf(walk.tests, term, () =>
    terms.either(asTest(walk, terms.earlier(term)), asTest(walk, terms.later(term))),
  );
}

export function negation(walk: Walk, term: Term): Term {
  return walk.terms.step(asTest(walk, term), StepKind.not);
}

/** The test in a value, without the value. */
export function truthOf(walk: Walk, term: Term): Term {
  return walk.terms.step(negation(walk, term), StepKind.not);
}

/** A constant that is not a string, as it is written by hand or by a minifier. `null` stands for `undefined` too. */
export function constantOf(node: Node | null | undefined): boolean | number | null | undefined {
  switch (node?.type) {
    case 'Literal':
      if ('regex' in node) return undefined;
      return typeof node.value === 'string' || typeof node.value === 'bigint' ? undefined : node.value;
    case 'Identifier':
      return node.name === 'undefined' ? null : undefined;
    case 'UnaryExpression': {
      const operand = numberOf(node.argument);
      if (operand === undefined) return undefined;
      if (node.operator === '!') return !operand;
      if (node.operator === '-') return -operand;
      return node.operator === 'void' ? null : undefined;
    }
    default:
      return undefined;
  }
}

/** For a comparison of a test's result with a constant: whether it holds where the test does. */
const AGREES = new Map([
  ...['== true', '!= false', '!= null', '!= -1', '> -1', '>= 0'].map((form) => [form, true] as const),
  ...['!= true', '== false', '== null', '== -1', '<= -1', '< 0'].map((form) => [form, false] as const),
]);
/** The same for a count, which is 0 where the test fails. */
const COUNT_AGREES = new Map([
  ...['!= 0', '> 0', '>= 1', '== 1'].map((form) => [form, true] as const),
  ...['== 0', '<= 0', '< 1'].map((form) => [form, false] as const),
]);
const MIRRORED: Record<string, string> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };

function withConstant(walk: Walk, value: Term, form: string): Term {
  const isCount = walk.terms.memberName(walk.terms.definition(value)) === 'length';
  const agrees = (isCount ? COUNT_AGREES : AGREES).get(form);
  if (agrees === undefined) return NOTHING;
  return agrees ? truthOf(walk, value) : negation(walk, value);
}

/** `key === "NAME"` is a list of one. Of two things that aren't written out, either may be the key. */
function equality(walk: Walk, left: Term, right: Term): Term {
  const { terms } = walk;
  if (left === NOTHING || right === NOTHING) return NOTHING;
  if (terms.kind(right) === TermKind.text) return walk.mayBeName(right) ? nameTest(walk, left, right) : NOTHING;
  if (terms.kind(left) === TermKind.text) return equality(walk, right, left);
  return terms.either(nameTest(walk, left, right), nameTest(walk, right, left));
}

export function comparison(walk: Walk, node: ESTree.BinaryExpression, left: Term, right: Term): Term {
  const operator = node.operator.slice(0, 2);
  const onRight = constantOf(node.right);
  if (onRight !== undefined) return withConstant(walk, left, `${operator} ${onRight}`);
  const onLeft = constantOf(node.left);
  if (onLeft !== undefined) return withConstant(walk, right, `${MIRRORED[operator] ?? operator} ${onLeft}`);
  if (operator === '==') return equality(walk, left, right);
  return operator === '!=' ? negation(walk, equality(walk, left, right)) : NOTHING;
}
