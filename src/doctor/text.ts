import { counted, printable, sortedUnique } from '../support/text.js';
import { label } from './advice.js';
import type { Assessment } from './assess.js';
import type { Diagnosis } from './diagnosis.js';

/** Up to this many processes, the clean ones get a line too. */
const FEW = 10;

function origin({ pid, markers, handshake, launcher, agent, session }: Assessment): string {
  const from = session === undefined || (launcher && session === pid) ? '' : ` from ${session}`;
  if (handshake.length === markers.length) return `handshake of ${launcher}${from && `,${from}`}`;
  return `${agent && session !== pid ? markers.join(', ') : counted(markers.length, 'marker')}${from}`;
}

function describe(assessment: Assessment): string {
  const { status, stale, foreignLogins, kept, agent, scrubbed, tmux, reason } = assessment;
  const details = [
    reason,
    scrubbed && 'judged by its children alone',
    stale.length > 0 && `${tmux ? 'global environment has ' : ''}${stale.join(', ')}`,
    foreignLogins.length > 0 && `another harness's login inside ${agent}: ${foreignLogins.join(', ')}`,
    status === 'in-session' && origin(assessment),
    kept.length > 0 && `keeps ${kept.join(', ')}`,
  ].filter(Boolean);
  return `${label(assessment)}  ${status}${details.length > 0 ? `: ${details.join('; ')}` : ''}`;
}

/** A reused pid can close a loop, which is cut here, or it would hang under no root. */
function parentsOf(all: readonly Assessment[]): Map<Assessment, Assessment | undefined> {
  const byPid = new Map(all.map((assessment) => [assessment.pid, assessment]));
  const parents = new Map<Assessment, Assessment | undefined>();
  for (const member of all) {
    const parent = byPid.get(member.parent ?? -1);
    let above = parent;
    while (above && above !== member) above = parents.get(above);
    parents.set(member, above ? undefined : parent);
  }
  return parents;
}

/** Each process that isn't clean, under its ancestors. */
function tree({ processes, relatives }: Diagnosis): string[] {
  const all = [...processes, ...relatives].sort((a, b) => a.pid - b.pid);
  const parents = parentsOf(all);
  const parentOf = (member: Assessment): Assessment | undefined => parents.get(member);
  const shown = new Set([
    ...all.filter(({ status }) => status !== 'clean'),
    ...(processes.length <= FEW ? processes : []),
  ]);
  for (const member of shown) shown.add(parentOf(member) ?? member);
  const childrenOf = new Map<Assessment | undefined, Assessment[]>();
  for (const member of all) {
    const parent = parentOf(member);
    childrenOf
      .set(parent, childrenOf.get(parent) ?? [])
      .get(parent)
      ?.push(member);
  }

  function branch(member: Assessment, lead: string, indent: string): string[] {
    const children = childrenOf.get(member) ?? [];
    const listed = children.filter((child) => shown.has(child));
    const hidden = children.length - listed.length;
    const more = hidden > 0 ? ` (${counted(hidden, 'clean child', 'clean children')} not shown)` : '';
    const below = listed.flatMap((child) =>
      child === listed.at(-1)
        ? branch(child, `${indent}└─ `, `${indent}   `)
        : branch(child, `${indent}├─ `, `${indent}│  `),
    );
    return [`${lead}${describe(member)}${more}`, ...below];
  }
  return (childrenOf.get(undefined) ?? []).filter((root) => shown.has(root)).flatMap((root) => branch(root, '', ''));
}

function blindSpots({ processes, relatives, newerThanRules }: Diagnosis): string[] {
  const unclassified = sortedUnique([...processes, ...relatives].flatMap((assessment) => assessment.unclassified));
  return [
    ...(unclassified.length > 0 ? [`Unclassified, so they pass and may be markers: ${unclassified.join(', ')}`] : []),
    ...newerThanRules.map(
      ({ harness, installed, rules }) =>
        `Warning: ${harness} ${installed} is installed, which is newer than the rules (${rules ?? 'none'}); run "harness-env diff ${harness}"`,
    ),
  ];
}

export function diagnosisAsText(diagnosis: Diagnosis): string {
  const { processes, relatives, counts, restart } = diagnosis;
  const parts = Object.entries(counts).map(([status, count]) => `${count} ${status}`);
  const summary = `${counted(processes.length + relatives.length, 'process', 'processes')}: ${parts.join(', ')}`;
  const sections = [
    tree(diagnosis),
    ...restart.map(({ advice }) => advice.split('\n')),
    blindSpots(diagnosis),
    [summary],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}
