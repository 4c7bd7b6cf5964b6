// Who can be given an environment: each harness, and each folder whose profile says how its agent is launched.
import { HARNESSES, harnessById } from '../harnesses/index.js';
import type { LaunchNames } from '../runtime/launch-table.js';
import { DAEMON, UNKNOWN } from '../runtime/table.js';
import { byCodePoint } from '../support/text.js';
import type { Classification } from './classification.js';

type Profiled = Pick<Classification, 'profiles'>;

/** The fields of `launch` by which a command line is one agent's and no other's. */
export const CLAIMS = ['commands', 'packages', 'folders'] as const;

/** Without `unknown` and `daemon`. The harnesses come first. */
export function namedAgents({ profiles }: Profiled): string[] {
  const declared = [...profiles].filter(([id, { launch }]) => launch && !harnessById(id)).map(([id]) => id);
  return [...HARNESSES.map(({ id }) => id), ...declared.sort(byCodePoint)];
}

export function allAgents(classification: Profiled): string[] {
  return [...namedAgents(classification), UNKNOWN, DAEMON];
}

export function agentTitle({ profiles }: Profiled, id: string): string {
  return harnessById(id)?.title ?? profiles.get(id)?.title ?? id;
}

export function joinedLaunch(...parts: (LaunchNames | undefined)[]): LaunchNames {
  const all = (field: keyof LaunchNames): string[] => [...new Set(parts.flatMap((part) => part?.[field] ?? []))];
  const otherPrograms = all('otherPrograms');
  return {
    commands: all('commands'),
    packages: all('packages'),
    folders: all('folders'),
    ...(otherPrograms.length > 0 && { otherPrograms }),
  };
}

export function withoutClaims(launch: LaunchNames, taken: LaunchNames): LaunchNames {
  const left = CLAIMS.map((field) => [field, launch[field].filter((name) => !taken[field].includes(name))]);
  return { ...launch, ...Object.fromEntries(left) };
}

/** A profile adds to its harness's descriptor, and wins over another's: a later harness must not take a root's command. */
export function launchesOf(classification: Profiled): Record<string, LaunchNames> {
  const { profiles } = classification;
  const taken = joinedLaunch(...[...profiles.values()].map(({ launch }) => launch));
  return Object.fromEntries(
    namedAgents(classification).map((id) => {
      const described = harnessById(id)?.launch;
      return [id, joinedLaunch(described && withoutClaims(described, taken), profiles.get(id)?.launch)];
    }),
  );
}
