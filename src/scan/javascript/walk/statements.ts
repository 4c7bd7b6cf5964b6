import type { ESTree } from 'meriyah';
import { conditionOf } from '../idioms/conditions.js';
import { bind } from '../idioms/destructuring.js';
import { visitIf, visitSwitch } from '../idioms/filters.js';
import type { Node } from '../parse/syntax.js';
import { StepKind } from '../terms.js';
import type { Walk } from './walk.js';

/** The statements of a block, in the scope that is open. */
export function visitBody(walk: Walk, statements: Node[]): void {
  for (const statement of statements) walk.scopes.declareLexical(statement);
  for (const statement of statements) walk.visit(statement);
}

function visitLoop(walk: Walk, { type, left, right, body }: ESTree.ForInStatement | ESTree.ForOfStatement): void {
  const subject = walk.visit(right);
  const item = walk.terms.step(subject, type === 'ForInStatement' ? StepKind.key : StepKind.element);
  walk.scopes.enter();
  walk.scopes.declareLexical(left);
  bind(walk, left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left, item);
  walk.guards.inBody('loop', () => walk.guards.under(conditionOf(walk, subject), () => walk.visit(body)));
  walk.scopes.leave();
}

/** The nodes that have no value: they only open scopes and hold other nodes. */
export function visitStatement(walk: Walk, node: Node): void {
  const { scopes } = walk;
  switch (node.type) {
    case 'ExpressionStatement':
      if (node.directive === undefined) walk.visit(node.expression);
      break;
    case 'IfStatement':
      visitIf(walk, node);
      break;
    case 'BlockStatement':
    case 'StaticBlock':
      scopes.enter();
      if (node.type === 'StaticBlock') scopes.hoist(node);
      visitBody(walk, node.body);
      scopes.leave();
      break;
    case 'ForInStatement':
    case 'ForOfStatement':
      visitLoop(walk, node);
      break;
    case 'ForStatement':
      scopes.enter();
      scopes.declareLexical(node.init);
      for (const part of [node.init, node.test, node.update]) walk.visit(part);
      walk.guards.inBody('loop', () => walk.visit(node.body));
      scopes.leave();
      break;
    case 'SwitchStatement':
      visitSwitch(walk, node);
      break;
    case 'TryStatement':
      for (const part of [node.block, node.handler, node.finalizer]) walk.visit(part);
      break;
    case 'CatchClause':
      scopes.enter();
      scopes.declarePattern(node.param);
      walk.visit(node.body);
      scopes.leave();
      break;
    case 'WhileStatement':
    case 'DoWhileStatement':
      walk.visit(node.test);
      walk.guards.inBody('loop', () => walk.visit(node.body));
      break;
    case 'WithStatement':
      walk.escape(walk.visit(node.object));
      walk.visit(node.body);
      break;
    case 'LabeledStatement':
      walk.visit(node.body);
      break;
    case 'ContinueStatement':
      walk.guards.noteContinue();
      break;
    case 'BreakStatement':
      if (node.label) walk.guards.noteContinue();
      break;
    case 'ThrowStatement':
      walk.escape(walk.visit(node.argument));
      break;
    case 'SpreadElement':
      walk.visit(node.argument);
      break;
  }
}
