import { claude } from './claude/index.js';
import { codex } from './codex/index.js';
import { gemini } from './gemini/index.js';
import type { Harness } from './harness.js';
import { opencode } from './opencode/index.js';

export type { Harness };

export const HARNESSES: readonly Harness[] = [claude, codex, gemini, opencode];

export function harnessById(id: string): Harness | undefined {
  return HARNESSES.find((harness) => harness.id === id);
}

export function isInNamespaces({ namespaces }: Harness, name: string): boolean {
  return namespaces.some((namespace) => name.startsWith(namespace));
}

/** A scan asks about 100,000 constants, and one pattern turns nearly all of them away at once. */
const ANY_NAMESPACE = new RegExp(`^(?:${HARNESSES.flatMap(({ namespaces }) => namespaces).join('|')})`);

/** The harness in whose namespace a name lies. */
export function namespaceOwner(name: string): Harness | undefined {
  return ANY_NAMESPACE.test(name) ? HARNESSES.find((harness) => isInNamespaces(harness, name)) : undefined;
}
