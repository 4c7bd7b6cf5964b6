// The tree is ESTree, which has one kind of node for all literals, and a wrapper around `a?.b`.
import type { ESTree } from 'meriyah';

export type Node = ESTree.Node;
export type FunctionNode = ESTree.FunctionDeclaration | ESTree.FunctionExpression | ESTree.ArrowFunctionExpression;

export function stringOf(node: Node | null | undefined): string | undefined {
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

export function numberOf(node: Node | null | undefined): number | undefined {
  return node?.type === 'Literal' && typeof node.value === 'number' ? node.value : undefined;
}

/** `a.b`, `a[b]` or `a?.b` */
export function asMember(node: Node): ESTree.MemberExpression | undefined {
  const inner = node.type === 'ChainExpression' ? node.expression : node;
  return inner.type === 'MemberExpression' ? inner : undefined;
}
