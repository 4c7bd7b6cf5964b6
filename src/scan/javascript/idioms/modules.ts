// Imports, exports and re-exports, of ES modules and of CommonJS.
import type {
  ExportNamedDeclaration,
  Identifier,
  ImportDeclaration,
  ImportExpression,
  MetaProperty,
  Node,
  Program,
  StringLiteral,
} from '@babel/types';
import { NOTHING, type Term } from '../terms.js';
import { Scopes } from '../walk/scope.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';
import { bind } from './destructuring.js';

/** A minifier renames `require`, but nothing else is called with just one of these. */
const PROCESS_MODULE = /^(node:)?(child_)?process$/;

function moduleTerm({ terms }: Walk, specifier: string): Term {
  return terms.module(specifier);
}

function nameOf(node: Identifier | StringLiteral): string {
  return node.type === 'Identifier' ? node.name : node.value;
}

function visitImport(walk: Walk, { specifiers, source }: ImportDeclaration): void {
  if (specifiers.length === 0) return;
  const module = moduleTerm(walk, source.value);
  for (const specifier of specifiers) {
    const name = specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default';
    bind(
      walk,
      specifier.local,
      specifier.type === 'ImportNamespaceSpecifier' ? module : walk.terms.member(module, name),
    );
  }
}

function visitExport(walk: Walk, { declaration, specifiers, source }: ExportNamedDeclaration): void {
  const module = source ? moduleTerm(walk, source.value) : NOTHING;
  for (const specifier of specifiers) {
    const local = specifier.type === 'ExportSpecifier' ? specifier.local : undefined;
    const foreign = local ? walk.terms.member(module, nameOf(local)) : module;
    walk.exports.set(nameOf(specifier.exported), source ? foreign : walk.visit(local));
  }
  if (!declaration) return;
  walk.visit(declaration);
  const declared = new Scopes(walk.terms);
  declared.declareLexical(declaration);
  declared.hoist(declaration);
  for (const name of declared.names()) walk.exports.set(name, walk.scopes.find(name) ?? NOTHING);
}

export function visitModule(walk: Walk, program: Program): void {
  const { scopes, terms } = walk;
  scopes.enter();
  const module = scopes.declare('module');
  walk.reexports.push(scopes.declare('exports'), terms.member(module, 'exports'));

  scopes.enter();
  scopes.hoist(program);
  for (const statement of program.body) scopes.declareLexical(statement);
  for (const statement of program.body) if (statement.type === 'ImportDeclaration') visitImport(walk, statement);
  for (const statement of program.body) {
    if (statement.type === 'ExportNamedDeclaration') visitExport(walk, statement);
    else if (statement.type === 'ExportAllDeclaration') walk.reexports.push(moduleTerm(walk, statement.source.value));
    else if (statement.type === 'ExportDefaultDeclaration')
      walk.exports.set('default', walk.visit(statement.declaration));
    else walk.visit(statement);
  }
}

function specifierOf(node: Node | undefined): string | undefined {
  return node?.type === 'StringLiteral' ? node.value : undefined;
}

export function dynamicImport(walk: Walk, { source }: ImportExpression): Term {
  const specifier = specifierOf(source);
  walk.visit(source);
  return specifier === undefined ? NOTHING : moduleTerm(walk, specifier);
}

export function importMeta({ terms }: Walk, { meta }: MetaProperty): Term {
  return meta.name === 'import' ? terms.global('import.meta') : NOTHING;
}

export function requireCall(walk: Walk, { nodes, method, builtin }: CallSite): Term | undefined {
  const specifier = nodes.length === 1 ? specifierOf(nodes[0]) : undefined;
  if (specifier === undefined) return undefined;
  const isRequire =
    method === undefined ? PROCESS_MODULE.test(specifier) || /^\.\.?\//.test(specifier) : method === 'require';
  return isRequire || builtin === 'require' ? moduleTerm(walk, specifier) : undefined;
}
