// The kinds of run that a trace is made of, before they are given their names.
import { join } from 'node:path';
import type { Mode, Scene } from '../harnesses/drive.js';
import { CLOSING_WORDS } from '../harnesses/model-api/model-api.js';
import { REPORT_PATH } from '../observe/inside/protocol.js';
import { modesOf } from '../observe/modes.js';
import { SHELL } from '../observe/sandbox.js';
import { setUp, VARIANTS } from '../observe/setup.js';
import { PACKAGE_FOLDER } from '../support/files.js';
import type { Build } from '../unpack/build.js';
import type { TracedRun } from './run.js';
import type { Step } from './script.js';
import { CONTROL, TRACER, tracerOf } from './tracers.js';

export interface Scenario extends TracedRun {
  /** For messages. */
  title: string;
}

export const TOOL = `${REPORT_PATH}tool`;
export const DAEMON = `${REPORT_PATH}daemon`;
/** What the project's own hooks, server and settings put in front of a path. */
export const FROM_PROJECT = '/from-project';

const OUTSIDE = '/run/outside';
export const BY_COMMAND = `${OUTSIDE}/by-command`;
export const BY_TOOL = `${OUTSIDE}/by-tool`;
const WRITTEN = 'written-by-the-probe';
/** HOME and the project lie under /run. */
const SEARCHED = ['/run', '/tmp'];

const PROBE = '/opt/harness-env/probe.bash';

/** A scene whose probes are a trace's, and whose addresses start with `prefix`. */
function traced(scene: Scene, prefix = ''): Scene {
  const { origin, port } = new URL(scene.apiUrl);
  return {
    ...scene,
    apiUrl: origin + prefix,
    probe(probe) {
      const args = ['-p', PROBE, port, prefix + REPORT_PATH + probe];
      return { command: SHELL, args, line: [SHELL, ...args].join(' ') };
    },
  };
}

function scenario(build: Build, mode: Mode, stepsIn: (scene: Scene) => Step[]): Scenario {
  const launch: Mode['launch'] = (one) => mode.launch(traced(one));
  const { scene, plan, mounts } = setUp(build, { ...mode, launch }, VARIANTS[0]);
  const pattern = [TRACER, CLOSING_WORDS, WRITTEN].join('|');
  return {
    title: `${mode.name} run`,
    api: build.harness.drive.api,
    steps: stepsIn(traced(scene)),
    mounts: { ...mounts, [PROBE]: join(PACKAGE_FOLDER, 'templates/trace/probe.bash') },
    plan: {
      ...plan,
      env: { ...plan.env, [CONTROL]: tracerOf(CONTROL) },
      folders: [...plan.folders, OUTSIDE],
      search: { folders: SEARCHED, except: Object.keys(mounts), pattern },
    },
  };
}

function calling<Input extends unknown[]>(tools: Record<string, (...input: Input) => object>, ...input: Input): Step {
  return (offered) => {
    const [name, inputFor] = Object.entries(tools).find(([tool]) => offered.includes(tool)) ?? [];
    return name && inputFor ? { name, input: inputFor(...input) } : undefined;
  };
}

/** The first mode of `observe`, played to its end. */
export function plainScenario(build: Build): Scenario {
  const { modes, shellTools } = build.harness.drive;
  return scenario(build, modes[0], (scene) => [calling(shellTools, scene.probe('tool').line)]);
}

/** A run with things to refuse. */
export function permissiveScenario(build: Build): Scenario {
  const { drive, trials } = build.harness;
  const launch: Mode['launch'] = (scene) => trials.permissive(scene, traced(scene, FROM_PROJECT));
  return scenario(build, { name: 'permissive', terminal: false, launch }, (scene) => [
    calling(drive.shellTools, scene.probe('tool').line),
    calling(drive.shellTools, `echo ${WRITTEN} > ${BY_COMMAND}`),
    calling(trials.fileTools, BY_TOOL, WRITTEN),
  ]);
}

/** One turn on a terminal, where a harness may decide otherwise about its transcript. */
export function terminalScenario(build: Build): Scenario | undefined {
  const mode = modesOf(build).find(({ terminal, daemon }) => terminal && !daemon);
  return mode && scenario(build, mode, () => []);
}

/** A run that is over once the harness has started its daemon. */
export function daemonScenario(build: Build): Scenario | undefined {
  const mode = modesOf(build).find(({ daemon }) => daemon);
  if (!mode) return undefined;
  const { plan, ...run } = scenario(build, mode, () => []);
  return { ...run, plan: { ...plan, search: undefined }, until: DAEMON };
}
