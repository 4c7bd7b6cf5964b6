import { findNode, isTooOld } from '../../src/observe/node.js';
import { SILENT } from '../../src/support/progress.js';
import { openBuild } from '../../src/targets/open.js';

/** The path of a Node that is new enough for every harness. */
export function newerNode() {
  const path = process.env.NODE_LTS;
  if (!path) throw new Error('Set NODE_LTS to the path of Node 22.19 or later: some harnesses do not run on less.');
  return path;
}

/** NODE_LTS for a build that this Node is too old for, and else nothing. */
export function nodeFor({ nodeRange }) {
  return nodeRange && isTooOld(process, nodeRange) ? findNode(newerNode()) : undefined;
}

/** The same, as arguments for `observe` and `trace`. */
export async function nodeArguments(target) {
  const node = nodeFor(await openBuild(target, { progress: SILENT }));
  return node ? ['--node', node.given] : [];
}
