import type { Mode, Probe } from '../harnesses/drive.js';
import { sortedUnique } from '../support/text.js';
import { CHILDREN, type Child, HOLDINGS, type Holding, type Observation, type Planted } from './observation.js';
import type { Run } from './run.js';
import { LOCAL_PATH, shapesOf } from './value-shapes.js';

const CHILD_OF: Record<Probe, Child> = {
  tool: 'tool',
  'start-hook': 'hook',
  'tool-hook': 'hook',
  'status-line': 'hook',
  mcp: 'mcp',
  daemon: 'daemon',
};

/** What any shell exports by itself on the way to the probe. */
const SHELL_MADE = new Set(['_', 'OLDPWD', 'PWD', 'SHLVL']);

export interface ModeRuns {
  mode: Pick<Mode, 'name' | 'required' | 'terminalNames'>;
  runs: readonly Run[];
}

/** What one probe got in one run. */
interface Sample {
  run: Run;
  env: Map<string, string>;
}

/** One probe in one mode, with a sample from each run. */
interface Series {
  mode: ModeRuns['mode'];
  child: Child;
  samples: Sample[];
}

function seriesOf({ mode, runs }: ModeRuns): Series[] {
  return sortedUnique(runs.flatMap((run) => [...run.reports.keys()])).map((probe) => ({
    mode,
    child: CHILD_OF[probe],
    samples: runs.map((run) => ({ run, env: new Map(Object.entries(run.reports.get(probe)?.env ?? {})) })),
  }));
}

function plantedIn({ mode, samples }: Series): string[] {
  const foreign = new Set([...SHELL_MADE, ...(mode.terminalNames ?? [])]);
  return samples.flatMap(({ run, env }) =>
    [...env].filter(([name, value]) => !foreign.has(name) && run.given[name] !== value).map(([name]) => name),
  );
}

function withheldIn({ samples }: Series): string[] {
  return samples.flatMap(({ run, env }) => Object.keys(run.given).filter((name) => !env.has(name)));
}

function constantIn({ samples }: Series, name: string, nodeVersion: string): string | undefined {
  const [value, ...others] = samples.map(({ env }) => env.get(name));
  const isConstant = value !== undefined && others.every((other) => other === value);
  return isConstant && !LOCAL_PATH.test(value) && !value.includes(nodeVersion) ? value : undefined;
}

/** A run's folders are named after its user. */
function differsIn({ samples }: Series, name: string): boolean {
  return new Set(samples.map(({ run, env }) => env.get(name)?.replaceAll(run.given.USER ?? '', ''))).size > 1;
}

const HOLDS: Record<Holding, (value: string, run: Run) => boolean> = {
  'session-id': (value, { sessionId }) => sessionId !== undefined && value.includes(sessionId),
  'harness-pid': (value, { reports }) =>
    [...reports.values()].some(({ ancestors }) => ancestors.map(String).includes(value)),
};

/** It must hold in every run: in one, a constant can equal a pid by chance. */
function holdingsIn({ samples }: Series, name: string): Holding[] {
  return HOLDINGS.filter((holding) => samples.every(({ run, env }) => HOLDS[holding](env.get(name) ?? '', run)));
}

function childrenOf(series: Series[]): Child[] {
  return CHILDREN.filter((child) => series.some((one) => one.child === child));
}

/** Leaves out a kind of child that has nothing. */
function byChild(series: Series[], pick: (one: Series) => string[]): Partial<Record<Child, string[]>> {
  const entries = CHILDREN.map(
    (child) => [child, sortedUnique(series.filter((one) => one.child === child).flatMap(pick))] as const,
  );
  return Object.fromEntries(entries.filter(([, items]) => items.length > 0));
}

function describe(name: string, series: Series[], nodeVersion: string): Planted {
  const varies = series.some((one) => constantIn(one, name, nodeVersion) === undefined);
  return {
    children: childrenOf(series),
    modes: [...new Set(series.map(({ mode }) => mode.name))],
    varies,
    differs: series.some((one) => differsIn(one, name)),
    shapes: shapesOf(series.flatMap(({ samples }) => samples.flatMap(({ env }) => env.get(name) ?? []))),
    holds: sortedUnique(series.flatMap((one) => holdingsIn(one, name))),
    constants: varies ? {} : byChild(series, (one) => [constantIn(one, name, nodeVersion) ?? []].flat()),
  };
}

/** Holds what children got against what the harness was given, and each mode's runs against each other. */
export function compareRuns(
  runsByMode: readonly ModeRuns[],
  nodeVersion: string = process.version,
): Pick<Observation, 'children' | 'planted' | 'withheld' | 'withheldFrom'> {
  const series = runsByMode.flatMap(seriesOf);
  const planted = sortedUnique(series.flatMap(plantedIn)).map((name) => {
    const plantings = series.filter((one) => plantedIn(one).includes(name));
    return [name, describe(name, plantings, nodeVersion)] as const;
  });
  return {
    children: childrenOf(series),
    planted: Object.fromEntries(planted),
    withheld: sortedUnique(series.flatMap(withheldIn)),
    withheldFrom: byChild(series, withheldIn),
  };
}
