// `const { NAME } = env` reads a variable; `const { NAME: _, ...rest } = env` removes one.
import type { ESTree } from 'meriyah';
import type { Node } from '../parse/syntax.js';
import { NOTHING, StepKind, spreadOf, type Term, TermKind, UNKNOWN_TEXT } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import { visitOutcome } from './filters.js';
import { assignMember, visitKey } from './properties.js';

function bindProperties(walk: Walk, { properties }: ESTree.ObjectPattern, object: Term): void {
  const hasRest = properties.at(-1)?.type === 'RestElement';
  for (const property of properties) {
    if (property.type === 'RestElement') {
      bind(walk, property.argument, walk.object([spreadOf(object)]));
      continue;
    }
    const key = visitKey(walk, property.key, property.computed);
    bind(walk, property.value, walk.terms.property(object, key));
    if (hasRest) walk.use(TermKind.removed, object, key);

    // Beside a rest, a variable that nothing uses is there only to leave the name out.
    const variable = hasRest && property.value.type === 'Identifier' && walk.scopes.find(property.value.name);
    const { offset } = walk.terms.here;
    const readIfUsed = (): void => {
      walk.terms.here.offset = offset;
      if (variable && walk.terms.isUsed(variable)) walk.use(TermKind.read, object, key);
    };
    if (variable) walk.atEnd.push(readIfUsed);
    else walk.use(TermKind.read, object, key);
  }
}

/** Gives a value to the target of a declaration, an assignment, a loop or a parameter. */
export function bind(walk: Walk, target: Node | null | undefined, value: Term): void {
  const { terms } = walk;
  switch (target?.type) {
    case 'Identifier': {
      const variable = walk.scopes.find(target.name);
      if (variable !== undefined) terms.define(variable, value);
      else walk.escape(value);
      break;
    }
    case 'AssignmentPattern':
      bind(walk, target.left, terms.either(value, walk.visit(target.right)));
      break;
    case 'ObjectPattern':
      bindProperties(walk, target, value);
      break;
    case 'ArrayPattern':
      for (const [index, element] of target.elements.entries()) {
        if (element?.type === 'RestElement')
          bind(walk, element.argument, terms.list([terms.step(value, StepKind.element)]));
        else bind(walk, element, terms.member(value, String(index)));
      }
      break;
    case 'MemberExpression':
      assignMember(walk, target, value);
      break;
  }
}

export function visitAssignment(walk: Walk, { operator, left, right }: ESTree.AssignmentExpression): Term {
  const assigned = left.type === 'MemberExpression' ? walk.visit(right) : visitOutcome(walk, right);
  const changed = walk.terms.kind(assigned) === TermKind.text ? UNKNOWN_TEXT : NOTHING;
  const value = ['=', '??=', '||=', '&&='].includes(operator) ? assigned : changed;
  if (left.type === 'MemberExpression') assignMember(walk, left, value, operator !== '=');
  else bind(walk, left, value);
  return left.type === 'Identifier' ? (walk.scopes.find(left.name) ?? value) : value;
}
