import { counted, printable, sortedUnique } from '../support/text.js';
import { label } from './advice.js';
import type { Assessment, ProcessStatus } from './assess.js';
import type { Diagnosis } from './diagnosis.js';

const STATUSES: readonly ProcessStatus[] = ['contaminated', 'in-session', 'clean', 'skipped'];
/** Up to this many processes, the clean ones get a line too. */
const FEW = 10;

function describe(assessment: Assessment): string {
  const { status, stale, markers, foreignLogins, agent, session, tmux, reason } = assessment;
  const nested = status === 'in-session' && agent && session !== assessment.pid;
  const details = [
    reason,
    stale.length > 0 && `${tmux ? 'global environment has ' : ''}${stale.join(', ')}`,
    foreignLogins.length > 0 && `another harness's login inside ${agent}: ${foreignLogins.join(', ')}`,
    status === 'in-session' && `${nested ? markers.join(', ') : counted(markers.length, 'marker')} from ${session}`,
  ].filter(Boolean);
  return `${label(assessment)}  ${status}${details.length > 0 ? `: ${details.join('; ')}` : ''}`;
}

/** Each process that isn't clean, under its ancestors. */
function tree({ processes, relatives }: Diagnosis): string[] {
  const all = [...processes, ...relatives].sort((a, b) => a.pid - b.pid);
  const byPid = new Map(all.map((assessment) => [assessment.pid, assessment]));
  const parentOf = ({ parent }: Assessment): Assessment | undefined => byPid.get(parent ?? -1);
  const shown = new Set([
    ...processes.filter(({ status }) => status !== 'clean' || processes.length <= FEW),
    ...relatives,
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

function blindSpots({ processes, newerThanRules }: Diagnosis): string[] {
  const unclassified = sortedUnique(processes.flatMap((assessment) => assessment.unclassified));
  return [
    ...(unclassified.length > 0 ? [`Unclassified, so they pass and may be markers: ${unclassified.join(', ')}`] : []),
    ...newerThanRules.map(
      ({ harness, installed, rules }) =>
        `Warning: ${harness} ${installed} is installed, which is newer than the rules (${rules ?? 'none'}); run "harness-env diff ${harness}"`,
    ),
  ];
}

export function diagnosisAsText(diagnosis: Diagnosis): string {
  const { processes, restart } = diagnosis;
  const counts = STATUSES.map((status) => `${processes.filter((one) => one.status === status).length} ${status}`);
  const summary = `${counted(processes.length, 'process', 'processes')}: ${counts.join(', ')}`;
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
