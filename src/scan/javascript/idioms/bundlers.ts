// What a bundler makes of modules. Its helpers have minified names, so they are told by their arguments.
import { type FunctionNode, type Node, numberOf, stringOf } from '../parse/syntax.js';
import { NOTHING, type Term, TermKind } from '../terms.js';
import type { Walk } from '../walk/walk.js';
import type { CallSite } from './call-site.js';

function parameterOf({ scopes }: Walk, parameter: Node | undefined): Term {
  return parameter?.type === 'Identifier' ? (scopes.find(parameter.name) ?? NOTHING) : NOTHING;
}

/** Remembers what a function would export, were it `(exports, module) => { … }`. Its scope is still open. */
export function noteCommonJsWrapper(walk: Walk, { params, body }: FunctionNode): void {
  const mayWrap = body?.type === 'BlockStatement' && params.length <= 2;
  walk.lastFirstParameter = mayWrap ? parameterOf(walk, params[0]) : NOTHING;
  walk.lastSecondParameter = mayWrap ? parameterOf(walk, params[1]) : NOTHING;
}

/** esbuild's `--keep-names` writes the function of a property `key` as `helper(() => …, "key")`. */
export function isFunctionWithKeptName(node: Node, key: string | undefined): boolean {
  if (node.type !== 'CallExpression' || node.callee.type !== 'Identifier' || node.arguments.length !== 2) return false;
  const [wrapped, name] = node.arguments;
  const isFunction = wrapped?.type === 'ArrowFunctionExpression' || wrapped?.type === 'FunctionExpression';
  return isFunction && key !== undefined && stringOf(name) === key;
}

function isThunkProperty(property: Node): boolean {
  return (
    property.type === 'Property' &&
    property.value.type === 'ArrowFunctionExpression' &&
    property.value.params.length === 0 &&
    property.value.body.type !== 'BlockStatement'
  );
}

/** `define(namespace, { name: () => value })` */
function exportTable(walk: Walk, { nodes, args: [namespace = NOTHING, table = NOTHING] }: CallSite): boolean {
  const { terms } = walk;
  if (nodes[1]?.type !== 'ObjectExpression' || !nodes[1].properties.every(isThunkProperty)) return false;
  for (const { key, value } of terms.properties(table))
    walk.attach(namespace, key, terms.definition(terms.result(value)));
  return true;
}

/** `wrap((exports, module) => { … })` gives a function that gives the exports. `memoize(fn)` gives one like `fn`. */
function wrappedFunction(walk: Walk, { nodes: [node], args: [argument = NOTHING] }: CallSite): Term {
  const { terms } = walk;
  const isKeyedByPath = node?.type === 'ObjectExpression' && node.properties.length === 1;
  const wrapped = isKeyedByPath ? (terms.properties(argument)[0]?.value ?? NOTHING) : argument;
  if (terms.kind(wrapped) !== TermKind.function) return NOTHING;
  const exported = terms.either(walk.lastFirstParameter, terms.member(walk.lastSecondParameter, 'exports'));
  return terms.either(wrapped, exported === NOTHING ? NOTHING : terms.function(exported));
}

/** `interop(require("process"), 1)` and `interop(wrapped(), 1)` */
function isInterop({ terms }: Walk, { nodes, args: [module = NOTHING] }: CallSite): boolean {
  const isLoad =
    terms.kind(module) === TermKind.module ||
    (terms.kind(module) === TermKind.call && terms.argumentCount(module) === 0);
  return isLoad && (nodes.length === 1 ? terms.kind(module) === TermKind.module : numberOf(nodes[1]) !== undefined);
}

/** TypeScript's enums and namespaces: `(function (names) { names.HOME = "NAME" })(Names || (Names = {}))` */
function noteEnum({ terms, lastFirstParameter }: Walk, { nodes: [node], callee, args }: CallSite): void {
  if (terms.kind(callee) !== TermKind.function || args.length !== 1) return;
  if (node?.type !== 'LogicalExpression' && node?.type !== 'AssignmentExpression') return;
  for (const variable of terms.alternatives(args[0] as Term)) terms.define(variable, lastFirstParameter);
}

export function bundlerHelper(walk: Walk, site: CallSite): Term | undefined {
  const { callee, args } = site;
  noteEnum(walk, site);
  if (walk.terms.kind(callee) !== TermKind.variable || args.length === 0 || args.length > 2) return undefined;
  if (exportTable(walk, site)) return walk.call(callee, args);
  if (isInterop(walk, site)) return walk.terms.either(args[0] as Term, walk.call(callee, args));
  return args.length === 1 ? walk.terms.either(wrappedFunction(walk, site), walk.call(callee, args)) : undefined;
}
