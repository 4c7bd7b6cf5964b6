import type { RuleTable } from '../runtime/table.js';
import { Refusal } from '../support/errors.js';
import { type Assessment, assess, skipped } from './assess.js';
import { readProc } from './linux.js';
import { readPs } from './macos.js';
import { ancestorsOf, EXITED, type ProcessTable, type Running } from './running.js';
import { withScrubbed } from './scrubbed.js';
import { globalEnvironmentOf, isTmuxServer } from './tmux.js';

export interface Examination {
  /** The processes that were asked for, by pid. */
  processes: Assessment[];
  /** Their descendants, and the ancestors that a restart must know of. */
  relatives: Assessment[];
}

export interface ExamineOptions {
  /** Names and prefixes that are passed on purpose. */
  keep?: readonly string[] | undefined;
  /** The processes that were asked for have cleaned their own environments. */
  scrubbed?: boolean | undefined;
  /** Reads the table anew, a moment later. A process is then contaminated only if it is so in both. */
  readAgain?: () => ProcessTable;
}

type Assessor = (running: Running) => Assessment;

/** Long enough for a new process to get from fork to exec. */
const SETTLE_MS = 100;

export function readProcessTable(): ProcessTable {
  if (process.platform === 'linux') return readProc();
  if (process.platform === 'darwin') return readPs();
  throw new Refusal(`doctor reads processes on Linux and macOS only, and this is ${process.platform}`);
}

export function readProcessTableSoon(): ProcessTable {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SETTLE_MS);
  return readProcessTable();
}

/** All of this user's processes but this one. */
export function ownPids(table: ProcessTable): number[] {
  return [...table.values()]
    .filter(({ pid, uid }) => uid === process.getuid?.() && pid !== process.pid)
    .map(({ pid }) => pid);
}

function assessorOf(rules: RuleTable, table: ProcessTable, keep: ExamineOptions['keep']): Assessor {
  const assessed = new Map<Running, Assessment>();
  return (running) => {
    let assessment = assessed.get(running);
    if (!assessment) {
      const global = isTmuxServer(running) ? globalEnvironmentOf(running, table) : undefined;
      assessment = assess(rules, running, table, global, keep);
      assessed.set(running, assessment);
    }
    return assessment;
  };
}

/** A contaminated ancestor above a clean one has handed nothing down, so the line ends below it. */
function lineAbove(running: Running, table: ProcessTable, assessmentOf: Assessor): Running[] {
  const ancestors = ancestorsOf(running, table);
  const statuses = ancestors.map((ancestor) => assessmentOf(ancestor).status);
  const end = statuses.includes('clean') ? statuses.indexOf('contaminated', statuses.indexOf('clean')) : -1;
  return end < 0 ? ancestors : ancestors.slice(0, end);
}

function gather(table: ProcessTable, asked: ReadonlySet<number>, assessmentOf: Assessor): Examination {
  const processes = [...asked].map((pid) => {
    const running = table.get(pid);
    return running ? assessmentOf(running) : skipped(pid, 'no such process can be seen');
  });

  const related = new Set<Running>();
  for (const running of table.values()) {
    const isAsked = asked.has(running.pid);
    if (running.pid === process.pid || !(isAsked || ancestorsOf(running, table).some(({ pid }) => asked.has(pid))))
      continue;
    related.add(running);
    const { status } = assessmentOf(running);
    if (status !== 'contaminated' && !(isAsked && status === 'in-session')) continue;
    for (const ancestor of lineAbove(running, table, assessmentOf)) related.add(ancestor);
  }
  const relatives = [...related].filter(({ pid }) => !asked.has(pid)).sort((a, b) => a.pid - b.pid);
  return { processes, relatives: relatives.map(assessmentOf) };
}

export function examine(
  rules: RuleTable,
  read: ProcessTable,
  pids: readonly number[],
  { keep, scrubbed, readAgain }: ExamineOptions = {},
): Examination {
  const asked = new Set(pids.toSorted((a, b) => a - b));
  const prepared = (table: ProcessTable): ProcessTable => (scrubbed ? withScrubbed(table, asked) : table);
  const table = prepared(read);
  const atFirst = assessorOf(rules, table, keep);
  const first = gather(table, asked, atFirst);
  const isHealthy = [...first.processes, ...first.relatives].every(({ status }) => status !== 'contaminated');
  if (isHealthy || !readAgain) return first;

  // A table isn't read in one instant. A child may be caught half-way through exec, or its session may have just ended.
  const laterTable = prepared(readAgain());
  const later = assessorOf(rules, laterTable, keep);
  const lineOf = (running: Running, within: ProcessTable): string =>
    String(ancestorsOf(running, within).map(({ pid }) => pid));
  return gather(table, asked, (running) => {
    if (atFirst(running).status !== 'contaminated') return atFirst(running);
    const { pid, parent, name } = running;
    const again = laterTable.get(pid);
    if (again && lineOf(again, laterTable) === lineOf(running, table)) return later(again);
    return { ...skipped(pid, again ? 'an ancestor exited while it was read' : EXITED), parent, name };
  });
}
