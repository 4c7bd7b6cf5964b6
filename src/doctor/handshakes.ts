// A launcher's handshake has the same names as a leak. What tells them apart is who got them, and from whom.
import type { Handshake } from '../harnesses/handshake.js';
import { HANDSHAKES } from '../harnesses/known-handshakes.js';
import type { RuleTable } from '../runtime/table.js';
import { agentBehind, agentOf, isFosterParent, isShell } from './programs.js';
import { carries, type Lineage, type Running } from './running.js';

export interface Handover {
  /** The process that set the marker, where it can be seen. */
  setter: Running | undefined;
}

export function namesOf({ signature, names }: Handshake): string[] {
  return [signature.name, ...names];
}

const NAMES = new Set(HANDSHAKES.flatMap(namesOf));

export function isHandshakeName(name: string): boolean {
  return NAMES.has(name);
}

function hasArgs(running: Running, { args }: Handshake): boolean {
  // ssh and `sh -c` get the whole command as one word.
  const line = ` ${running.startup().argv.slice(1).join(' ')} `;
  return args.some((run) => line.includes(` ${run.join(' ')} `));
}

/** How a marker of a handshake came to a process, if that launcher set it. */
export function handoverOf(
  rules: RuleTable,
  { running, env, ancestors }: Lineage,
  { handshake, name, isKept }: { handshake: Handshake; name: string; isKept: (name: string) => boolean },
): Handover | undefined {
  const { harness, signature, own = [], detaches } = handshake;
  const isSigned = (member: Running): boolean => {
    const value = (member === running ? env : member.startup().env)?.[signature.name];
    // An app may give its own name in the launcher's place.
    return value !== undefined && (signature.value.test(value) || isKept(signature.name));
  };
  const setter = ancestors.find((ancestor) => !carries(ancestor, name, env));
  const heirs = [running, ...ancestors.slice(0, setter && ancestors.indexOf(setter))];
  const receiver = heirs.at(-1) as Running;

  // An agent that this launcher did not start was never meant to get it.
  const firstAgent = heirs.findLast((heir) => agentOf(rules, heir));
  if (firstAgent && !(agentOf(rules, firstAgent) === harness && isSigned(firstAgent))) return undefined;
  if (detaches) return receiver === firstAgent && hasArgs(receiver, handshake) ? { setter: receiver } : undefined;
  if (setter && isFosterParent(setter)) return undefined;

  const isLaunched = isSigned(receiver) && (hasArgs(receiver, handshake) || agentBehind(rules, receiver) === harness);
  const isFromOwnProcess =
    own.includes(name) && setter && !isShell(setter) && (name !== signature.name || isSigned(receiver));
  return isLaunched || isFromOwnProcess ? { setter } : undefined;
}
