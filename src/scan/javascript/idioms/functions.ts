// Parameters and return values. They stay symbolic here: the linker fills them in call by call.
import type { Function as FunctionNode } from '@babel/types';
import { NOTHING, type Term } from '../terms.js';
import { visitBody } from '../walk/statements.js';
import type { Walk } from '../walk/walk.js';
import { noteCommonJsWrapper } from './bundlers.js';
import { bind } from './destructuring.js';

/** How many arguments of a rest parameter are followed. */
const REST_ARGUMENTS = 8;

export function returns({ terms, enclosingFunction }: Walk, value: Term): Term {
  if (enclosingFunction !== NOTHING) terms.define(terms.result(enclosingFunction), value);
  return NOTHING;
}

function argumentAt({ terms, enclosingFunction }: Walk, position: number): Term {
  return terms.argument(enclosingFunction, position);
}

function bindParameters(walk: Walk, { params }: FunctionNode): void {
  for (const parameter of params) walk.scopes.declarePattern(parameter);
  let position = 0;
  for (const parameter of params) {
    if (parameter.type === 'RestElement') {
      const rest = Array.from({ length: REST_ARGUMENTS }, (_, index) => argumentAt(walk, position + index));
      bind(walk, parameter.argument, walk.terms.list(rest));
    } else {
      bind(walk, parameter, argumentAt(walk, position));
    }
    position++;
  }
}

/** `self` is what `this` means in a method. */
export function visitFunction(walk: Walk, node: FunctionNode, self: Term = NOTHING): Term {
  const { scopes, terms, enclosingFunction: outerFunction, self: outerSelf } = walk;
  const term = terms.function(NOTHING);
  if (node.type === 'FunctionDeclaration') bind(walk, node.id, term);
  scopes.enter();
  if (node.type === 'FunctionExpression' && node.id) terms.define(scopes.declare(node.id.name), term);

  scopes.enter();
  walk.enclosingFunction = term;
  if (node.type !== 'ArrowFunctionExpression') walk.self = self;
  bindParameters(walk, node);
  if (node.body.type === 'BlockStatement') {
    scopes.hoist(node.body);
    visitBody(walk, node.body.body);
  } else {
    returns(walk, walk.visit(node.body));
  }
  noteCommonJsWrapper(walk, node);
  walk.enclosingFunction = outerFunction;
  walk.self = outerSelf;
  scopes.leave();
  scopes.leave();
  return term;
}
