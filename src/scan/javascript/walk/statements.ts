import type { ForInStatement, ForOfStatement, Node } from '@babel/types';
import { bind } from '../idioms/destructuring.js';
import { visitIf, visitLoopBody } from '../idioms/filters.js';
import { StepKind } from '../terms.js';
import type { Walk } from './walk.js';

/** The statements of a block, in the scope that is open. */
export function visitBody(walk: Walk, statements: Node[]): void {
  for (const statement of statements) walk.scopes.declareLexical(statement);
  for (const statement of statements) walk.visit(statement);
}

function visitLoop(walk: Walk, { type, left, right, body }: ForInStatement | ForOfStatement): void {
  const item = walk.terms.step(walk.visit(right), type === 'ForInStatement' ? StepKind.key : StepKind.element);
  walk.scopes.enter();
  walk.scopes.declareLexical(left);
  bind(walk, left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left, item);
  visitLoopBody(walk, body);
  walk.scopes.leave();
}

/** The nodes that have no value: they only open scopes and hold other nodes. */
export function visitStatement(walk: Walk, node: Node): void {
  const { scopes } = walk;
  switch (node.type) {
    case 'ExpressionStatement':
      walk.visit(node.expression);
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
      for (const part of [node.init, node.test, node.update, node.body]) walk.visit(part);
      scopes.leave();
      break;
    case 'SwitchStatement':
      walk.visit(node.discriminant);
      scopes.enter();
      visitBody(
        walk,
        node.cases.flatMap(({ test, consequent }): Node[] => (test ? [test, ...consequent] : consequent)),
      );
      scopes.leave();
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
      walk.visit(node.body);
      break;
    case 'WithStatement':
      walk.visit(node.object);
      walk.visit(node.body);
      break;
    case 'LabeledStatement':
      walk.visit(node.body);
      break;
    case 'TaggedTemplateExpression':
      walk.visit(node.tag);
      walk.visit(node.quasi);
      break;
    case 'ThrowStatement':
    case 'SpreadElement':
    case 'UpdateExpression':
    case 'YieldExpression':
      walk.visit(node.argument);
      break;
  }
}
