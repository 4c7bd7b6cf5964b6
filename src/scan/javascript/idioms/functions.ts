// Parameters and return values. They stay symbolic here: the linker fills them in call by call.
import type { ESTree } from 'meriyah';
import type { FunctionNode } from '../parse/syntax.js';
import { NOTHING, type Term } from '../terms.js';
import { visitBody } from '../walk/statements.js';
import type { Walk } from '../walk/walk.js';
import { noteCommonJsWrapper } from './bundlers.js';
import { impliedTest } from './conditions.js';
import { bind } from './destructuring.js';

/** How many arguments of a rest parameter are told apart. The last of them stands for all further ones too. */
const REST_ARGUMENTS = 8;

export function returns(walk: Walk, value: Term): Term {
  const { terms } = walk;
  const { enclosingFunction } = terms.here;
  if (enclosingFunction !== NOTHING)
    terms.define(terms.result(enclosingFunction), terms.either(value, impliedTest(walk, value)));
  return NOTHING;
}

/** A rest parameter, or `arguments`. */
export function argumentsFrom({ terms }: Walk, position: number): Term {
  const argumentAt = (index: number): Term =>
    terms.argument(terms.here.enclosingFunction, position + index, index === REST_ARGUMENTS - 1);
  return terms.list(Array.from({ length: REST_ARGUMENTS }, (_, index) => argumentAt(index)));
}

function bindParameters(walk: Walk, { params }: FunctionNode): void {
  for (const parameter of params) walk.scopes.declarePattern(parameter);
  let position = 0;
  for (const parameter of params) {
    if (parameter.type === 'RestElement') {
      bind(walk, parameter.argument, argumentsFrom(walk, position));
    } else {
      bind(walk, parameter, walk.terms.argument(walk.terms.here.enclosingFunction, position));
    }
    position++;
  }
}

function visitBlockOf(walk: Walk, fn: FunctionNode, block: ESTree.BlockStatement): void {
  const outerPiece = walk.piece;
  const { piece, statements } = outerPiece.statementsOf(fn, block);
  walk.piece = piece;
  for (const statement of statements) walk.scopes.hoist(statement);
  visitBody(walk, statements);
  walk.piece = outerPiece;
}

/** `self` is what `this` means in a method. */
export function visitFunction(walk: Walk, node: FunctionNode, self: Term = NOTHING): Term {
  const { scopes, terms, self: outerSelf } = walk;
  const outerFunction = terms.here.enclosingFunction;
  const term = terms.function(NOTHING);
  if (node.type === 'FunctionDeclaration') bind(walk, node.id, term);
  scopes.enter();
  if (node.type === 'FunctionExpression' && node.id) terms.define(scopes.declare(node.id.name), term);

  scopes.enter();
  terms.here.enclosingFunction = term;
  if (node.type !== 'ArrowFunctionExpression') walk.self = self;
  bindParameters(walk, node);
  walk.guards.inBody('function', () => {
    if (node.body?.type === 'BlockStatement') visitBlockOf(walk, node, node.body);
    else returns(walk, walk.visit(node.body));
  });
  terms.endFunction(term);
  noteCommonJsWrapper(walk, node);
  terms.here.enclosingFunction = outerFunction;
  walk.self = outerSelf;
  scopes.leave();
  scopes.leave();
  return term;
}
