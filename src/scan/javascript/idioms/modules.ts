// Imports, exports and re-exports, of ES modules and of CommonJS.
import type { ESTree } from 'meriyah';
import { stringOf } from '../parse/syntax.js';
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

function nameOf(node: ESTree.Identifier | ESTree.Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

function visitImport(walk: Walk, { specifiers, source }: ESTree.ImportDeclaration): void {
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

function visitExport(walk: Walk, { declaration, specifiers, source }: ESTree.ExportNamedDeclaration): void {
  const module = source ? moduleTerm(walk, source.value) : NOTHING;
  for (const { local, exported } of specifiers) {
    walk.exports.set(nameOf(exported), source ? walk.terms.member(module, nameOf(local)) : walk.visit(local));
  }
  if (!declaration) return;
  walk.visit(declaration);
  const declared = new Scopes(walk.terms);
  declared.declareLexical(declaration);
  declared.hoist(declaration);
  for (const name of declared.names()) walk.exports.set(name, walk.scopes.find(name) ?? NOTHING);
}

function visitExportAll(walk: Walk, { exported, source }: ESTree.ExportAllDeclaration): void {
  const module = moduleTerm(walk, source.value);
  if (exported) walk.exports.set(nameOf(exported), module);
  else walk.reexports.push(module);
}

export function visitModule(walk: Walk, program: ESTree.Program): void {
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
    else if (statement.type === 'ExportAllDeclaration') visitExportAll(walk, statement);
    else if (statement.type === 'ExportDefaultDeclaration')
      walk.exports.set('default', walk.visit(statement.declaration));
    else walk.visit(statement);
  }
}

export function dynamicImport(walk: Walk, { source }: ESTree.ImportExpression): Term {
  const specifier = stringOf(source);
  walk.visit(source);
  return specifier === undefined ? NOTHING : moduleTerm(walk, specifier);
}

export function importMeta({ terms }: Walk, { meta }: ESTree.MetaProperty): Term {
  return meta.name === 'import' ? terms.global('import.meta') : NOTHING;
}

export function requireCall(walk: Walk, { nodes, method, builtin }: CallSite): Term | undefined {
  const specifier = nodes.length === 1 ? stringOf(nodes[0]) : undefined;
  if (specifier === undefined) return undefined;
  const isRequire =
    method === undefined ? PROCESS_MODULE.test(specifier) || /^\.\.?\//.test(specifier) : method === 'require';
  return isRequire || builtin === 'require' ? moduleTerm(walk, specifier) : undefined;
}
