import { GIT_BLOCK, GIT_COUNT } from '../runtime/git-config.js';
import { shellWord } from '../runtime/shell-words.js';
import { sortedUnique } from '../support/text.js';
import type { Assessment } from './assess.js';
import type { Examination } from './examine.js';

/** Contaminated processes that can be mended together. */
export interface Restart {
  /** In the order in which to restart them: each before its descendants. */
  pids: number[];
  advice: string;
}

export function label({ pid, name }: Assessment): string {
  return name ? `${pid} (${name})` : String(pid);
}

/** What is no agent may start agents, and would lose their logins without `--agent daemon`. */
function restartThroughExec(members: readonly Assessment[]): string {
  const option = members.every(({ agent }) => agent) ? '' : ' --agent daemon';
  return `Restart ${members.map(label).join(', ')} through "harness-env exec${option} -- CMD".`;
}

function restartThroughLauncher(members: readonly Assessment[]): string {
  const launchers = sortedUnique(members.flatMap(({ launcher }) => launcher ?? [])).join(' and ');
  return `Sanitize the environment before ${launchers} adds its handshake, and restart ${members.map(label).join(', ')}.`;
}

/** `exec` would take the handshake from an agent that an SDK drives. */
function restart(members: readonly Assessment[]): string {
  const driven = members.filter(({ pid, agent, launcher, session }) => agent && launcher && session !== pid);
  const others = members.filter((member) => !driven.includes(member));
  return [
    ...(driven.length > 0 ? [restartThroughLauncher(driven)] : []),
    ...(others.length > 0 ? [restartThroughExec(others)] : []),
  ].join('\n');
}

function mend(top: Assessment): string {
  const { stale, companions } = top;
  // Where git's block keeps settings of the user's, they have to move down, which no removal does.
  const isRenumbered = companions.some((name) => GIT_BLOCK.test(name)) && !companions.includes(GIT_COUNT);
  if (!top.tmux || isRenumbered) return restart([top]);
  const removals = [...stale, ...companions].map((name) => `set-environment -gu ${shellWord(name)}`).join(' \\; ');
  return `Clear the global environment of tmux server ${top.pid}. In one of its panes, run: tmux ${removals}`;
}

function withDescendants(top: Assessment, below: readonly Assessment[]): Restart {
  const rest = `That is not enough: a running process keeps its own copy. Then restart ${below.map(label).join(', ')}.`;
  return {
    pids: [top, ...below].map(({ pid }) => pid),
    advice: below.length > 0 ? `${mend(top)}\n${rest}` : mend(top),
  };
}

function underClean(parent: Assessment, children: readonly Assessment[]): Restart {
  const [them, their] = children.length === 1 ? ['it', 'Its'] : ['them', 'Their'];
  const advice = [
    restart(children),
    `${their} parent ${label(parent)} is not contaminated, and restarting that alone won't clean ${them}.`,
  ];
  return { pids: children.map(({ pid }) => pid), advice: advice.join('\n') };
}

/** The pids of daemons that have stale markers, and children, none of which has any. */
function possibleScrubbers(byPid: ReadonlyMap<number, Assessment>): Set<number> {
  const children = [...byPid.values()].filter(({ status }) => status !== 'skipped');
  const leaking = new Set(children.filter(({ stale }) => stale.length > 0).map(({ parent }) => parent));
  const parents = children.flatMap(({ parent }) => byPid.get(parent ?? -1) ?? []);
  return new Set(parents.filter(({ pid, agent, tmux }) => !agent && !tmux && !leaking.has(pid)).map(({ pid }) => pid));
}

function scrubbingHint(pid: number): string {
  return `No child of ${pid} has its markers. If it scrubs its own environment, run "harness-env doctor --pid ${pid} --scrubbed" instead.`;
}

/** What to restart. Every contaminated process is named, since a parent's restart changes no child that outlives it. */
export function restartsFor({ processes, relatives }: Examination): Restart[] {
  const byPid = new Map([...processes, ...relatives].map((assessment) => [assessment.pid, assessment]));
  const contaminatedLine = (start: Assessment): Assessment[] => {
    const line = new Set([start]);
    // Nothing came down through a clean process.
    for (const member of line) if (member.status !== 'clean') line.add(byPid.get(member.parent ?? -1) ?? member);
    return [...line].filter(({ status }) => status === 'contaminated');
  };
  const lines = [...byPid.values()].filter(({ status }) => status === 'contaminated').map(contaminatedLine);
  const belowTop = new Map<Assessment, Assessment[]>();
  for (const line of lines.sort((a, b) => a.length - b.length)) {
    const [member, top] = [line[0], line.at(-1)] as [Assessment, Assessment];
    // Where a reused pid closes a loop, no member is above all others.
    if (belowTop.has(top)) belowTop.get(top)?.push(member);
    else belowTop.set(member, []);
  }

  const restarts: Restart[] = [];
  const childrenOfClean = new Map<Assessment, Assessment[]>();
  for (const [top, below] of belowTop) {
    const parent = byPid.get(top.parent ?? -1);
    if (below.length > 0 || top.tmux || !parent || parent.status === 'skipped')
      restarts.push(withDescendants(top, below));
    else childrenOfClean.set(parent, [...(childrenOfClean.get(parent) ?? []), top]);
  }
  restarts.push(...[...childrenOfClean].map(([parent, children]) => underClean(parent, children)));
  const scrubbers = possibleScrubbers(byPid);
  return restarts.map(({ pids, advice }) => {
    const hints = pids.filter((pid) => scrubbers.has(pid)).map(scrubbingHint);
    return { pids, advice: [advice, ...hints].join('\n') };
  });
}
