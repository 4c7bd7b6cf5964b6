import type { ModuleFacts } from '../facts.js';
import { visitCall } from '../idioms/calls.js';
import { visitClass } from '../idioms/classes.js';
import { asTest, comparison, negation } from '../idioms/conditions.js';
import { visitString, visitSum, visitTemplate } from '../idioms/constants.js';
import { bind, visitAssignment } from '../idioms/destructuring.js';
import { visitConditional, visitLogical, visitOutcome } from '../idioms/filters.js';
import { argumentsFrom, returns, visitFunction } from '../idioms/functions.js';
import { visitArray } from '../idioms/lists.js';
import { dynamicImport, importMeta, visitModule } from '../idioms/modules.js';
import { visitObject } from '../idioms/plantings.js';
import { assignMember, visitDelete, visitIn, visitMember } from '../idioms/properties.js';
import type { Piece } from '../parse/piece.js';
import type { Node } from '../parse/syntax.js';
import { NOTHING, type Term, UNDEFINED, UNKNOWN_TEXT } from '../terms.js';
import { visitStatement } from './statements.js';
import { Walk } from './walk.js';

function reference(walk: Walk, name: string): Term {
  const { scopes, terms } = walk;
  const variable = scopes.find(name);
  if (variable === undefined && name === 'arguments') return argumentsFrom(walk, 0);
  if (variable === undefined) return name === 'undefined' ? UNDEFINED : terms.global(name);
  terms.markUsed(variable);
  return variable;
}

function visit(walk: Walk, node: Node): Term {
  switch (node.type) {
    case 'Identifier':
      return reference(walk, node.name);
    case 'MemberExpression':
      return visitMember(walk, node);
    case 'CallExpression':
    case 'NewExpression':
      return visitCall(walk, node);
    case 'Literal':
      return typeof node.value === 'string' ? visitString(walk, node.value) : NOTHING;
    case 'ChainExpression':
      return walk.visit(node.expression);
    case 'ThisExpression':
      return walk.self;
    case 'Super':
      return walk.parent;
    case 'BinaryExpression': {
      if (node.operator === 'in') return visitIn(walk, node);
      if (node.operator === '+') return visitSum(walk, node);
      return comparison(walk, node, walk.visit(node.left), walk.visit(node.right));
    }
    case 'LogicalExpression':
      return visitLogical(walk, node);
    case 'UnaryExpression': {
      if (node.operator === 'delete') return visitDelete(walk, node.argument);
      const operand = walk.visit(node.argument);
      if (node.operator === 'void') return UNDEFINED;
      if (node.operator === '~') return asTest(walk, operand);
      return node.operator === '!' ? negation(walk, operand) : NOTHING;
    }
    case 'UpdateExpression':
      if (node.argument.type === 'MemberExpression') assignMember(walk, node.argument, NOTHING, true);
      else walk.visit(node.argument);
      return NOTHING;
    case 'AssignmentExpression':
      return visitAssignment(walk, node);
    case 'ConditionalExpression':
      return visitConditional(walk, node);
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
      returns(walk, visitOutcome(walk, node.argument));
      walk.guards.noteReturn();
      return NOTHING;
    case 'YieldExpression': {
      // A generator is taken for a function that returns a list.
      const yielded = walk.visit(node.argument);
      return returns(walk, node.delegate ? yielded : walk.terms.list([yielded]));
    }
    case 'TaggedTemplateExpression':
      walk.call(walk.visit(node.tag), [walk.terms.list([walk.visit(node.quasi)])]);
      return UNKNOWN_TEXT;
    case 'ImportExpression':
      return dynamicImport(walk, node);
    case 'MetaProperty':
      return importMeta(walk, node);
    default:
      visitStatement(walk, node);
      return NOTHING;
  }
}

/** One walk over a module, which keeps nothing of its tree. */
export function walkModule(top: Piece): ModuleFacts {
  const walk = new Walk(visit, top);
  visitModule(walk, top.program());
  return walk.finish();
}
