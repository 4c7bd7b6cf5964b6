import type { Node, Program } from '@babel/types';
import type { ModuleFacts } from '../facts.js';
import { visitCall } from '../idioms/calls.js';
import { visitClass } from '../idioms/classes.js';
import { concatenation, visitString, visitTemplate } from '../idioms/constants.js';
import { bind, visitAssignment } from '../idioms/destructuring.js';
import { comparison, conjunction, negation } from '../idioms/filters.js';
import { returns, visitFunction } from '../idioms/functions.js';
import { visitArray } from '../idioms/lists.js';
import { dynamicImport, importMeta, visitModule } from '../idioms/modules.js';
import { visitObject } from '../idioms/plantings.js';
import { visitDelete, visitIn, visitMember } from '../idioms/properties.js';
import { NOTHING, type Term, UNDEFINED } from '../terms.js';
import { visitStatement } from './statements.js';
import { Walk } from './walk.js';

function reference({ scopes, terms }: Walk, name: string): Term {
  const variable = scopes.find(name);
  if (variable === undefined) return name === 'undefined' ? UNDEFINED : terms.global(name);
  terms.markUsed(variable);
  return variable;
}

function visit(walk: Walk, node: Node): Term {
  switch (node.type) {
    case 'Identifier':
      return reference(walk, node.name);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return visitMember(walk, node);
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return visitCall(walk, node);
    case 'StringLiteral':
      return visitString(walk, node.value);
    case 'NumericLiteral':
    case 'NullLiteral':
    case 'BooleanLiteral':
    case 'RegExpLiteral':
      return NOTHING;
    case 'ThisExpression':
      return walk.self;
    case 'BinaryExpression': {
      if (node.operator === 'in') return visitIn(walk, node);
      const left = walk.visit(node.left);
      const right = walk.visit(node.right);
      return node.operator === '+' ? concatenation(walk, left, right) : comparison(walk, node.operator, left, right);
    }
    case 'LogicalExpression': {
      const left = walk.visit(node.left);
      const right = walk.visit(node.right);
      return node.operator === '&&' ? conjunction(walk, left, right) : walk.terms.either(left, right);
    }
    case 'UnaryExpression': {
      if (node.operator === 'delete') return visitDelete(walk, node.argument);
      const operand = walk.visit(node.argument);
      if (node.operator === 'void') return UNDEFINED;
      return node.operator === '!' ? negation(walk, operand) : NOTHING;
    }
    case 'AssignmentExpression':
      return visitAssignment(walk, node);
    case 'ConditionalExpression':
      walk.visit(node.test);
      return walk.terms.either(walk.visit(node.consequent), walk.visit(node.alternate));
    case 'ObjectExpression':
      return visitObject(walk, node);
    case 'ArrayExpression':
      return visitArray(walk, node);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
    case 'FunctionDeclaration':
      return visitFunction(walk, node);
    case 'ClassExpression':
    case 'ClassDeclaration':
      return visitClass(walk, node);
    case 'TemplateLiteral':
      return visitTemplate(walk, node);
    case 'SequenceExpression':
      return node.expressions.reduce((_, expression) => walk.visit(expression), NOTHING);
    case 'AwaitExpression':
      return walk.visit(node.argument);
    case 'VariableDeclaration':
      for (const { id, init } of node.declarations) if (init) bind(walk, id, walk.visit(init));
      return NOTHING;
    case 'ReturnStatement':
      return returns(walk, walk.visit(node.argument));
    case 'ImportExpression':
      return dynamicImport(walk, node);
    case 'MetaProperty':
      return importMeta(walk, node);
    default:
      visitStatement(walk, node);
      return NOTHING;
  }
}

/** One walk over a module's tree, after which the tree can be dropped. */
export function walkModule(program: Program): ModuleFacts {
  const walk = new Walk(visit);
  visitModule(walk, program);
  return walk.finish();
}
