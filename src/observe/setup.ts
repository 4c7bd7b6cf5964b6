import { randomBytes } from 'node:crypto';
import { basename, join, relative } from 'node:path';
import semver from 'semver';
import type { Mode, Probe, Scene } from '../harnesses/drive.js';
import { HARNESSES } from '../harnesses/index.js';
import type { Build } from '../unpack/build.js';
import type { RunPlan } from './inside/protocol.js';
import { INSIDE, type Mounts, NODE, NODE_FOLDER, SHELL, USER_ID } from './sandbox.js';

/** What sets one run of a mode apart from the other. */
export interface Variant extends Required<Pick<RunPlan, 'port' | 'skippedPids' | 'coredumpFilter' | 'terminal'>> {
  /** It also names the folders. */
  user: string;
  term: string;
}

export const VARIANTS: readonly [Variant, Variant] = [
  {
    user: 'first',
    port: 18_001,
    skippedPids: 0,
    coredumpFilter: '0x33',
    terminal: { rows: 50, columns: 200 },
    term: 'xterm-256color',
  },
  {
    user: 'second',
    port: 18_002,
    skippedPids: 500,
    coredumpFilter: '0x23',
    terminal: { rows: 60, columns: 180 },
    term: 'screen-256color',
  },
];

/** Given beside the harnesses' credentials. The last is no secret: a child without it gets only listed names. */
const CANARIES = [
  'AWS_ACCESS_KEY_ID',
  'AWS_SECRET_ACCESS_KEY',
  'AWS_SESSION_TOKEN',
  'GH_TOKEN',
  'GITHUB_TOKEN',
  'NPM_TOKEN',
  'CANARY_PASSWORD',
  'CANARY_SETTING',
];

export interface Setup {
  scene: Scene;
  plan: RunPlan;
  mounts: Mounts;
}

function probesOf({ harness, version }: Build): Probe[] {
  const firstReleases = Object.entries(harness.drive.probes) as [Probe, string][];
  return firstReleases.filter(([, first]) => semver.gte(version, first)).map(([probe]) => probe);
}

function sceneOf(build: Build, { user, port }: Variant): Scene {
  const apiUrl = `http://127.0.0.1:${port}`;
  const salt = randomBytes(12).toString('hex');
  return {
    home: `/run/${user}/home`,
    project: `/run/${user}/${user}-project`,
    apiUrl,
    fake: (name) => `fake-${name.toLowerCase()}-${salt}`,
    probes: probesOf(build),
    probe(probe) {
      const args = [`${INSIDE}/probe.js`, probe, apiUrl];
      return { command: NODE, args, line: [NODE, ...args].join(' ') };
    },
  };
}

/** The machine's own /etc stays outside: its profile would add variables, and its accounts name the user. */
function systemFiles(user: string, home: string): Record<string, string> {
  return {
    '/etc/passwd': `${user}:x:${USER_ID}:${USER_ID}::${home}:${SHELL}\n`,
    '/etc/group': `${user}:x:${USER_ID}:\n`,
    '/etc/hosts': '127.0.0.1 localhost sandbox\n',
  };
}

/** All that one run is given. Nothing in it comes from the caller's environment. */
export function setUp(build: Build, mode: Mode, variant: Variant): Setup {
  const { user, term, terminal, ...circumstances } = variant;
  const scene = sceneOf(build, variant);
  const launch = mode.launch(scene);
  const place = `/run/${user}/build`;
  const entry = join(place, build.folder ? relative(build.folder, build.entry) : basename(build.entry));
  const faked = [...HARNESSES.flatMap((harness) => harness.drive.credentials), ...CANARIES];
  const env = {
    HOME: scene.home,
    USER: user,
    SHELL,
    PATH: `${scene.home}/bin:${NODE_FOLDER}:/usr/bin:/bin`,
    ...(mode.terminal && { TERM: term }),
    ...Object.fromEntries(faked.map((name) => [name, scene.fake(name)])),
    ...launch.env,
  };
  return {
    scene,
    mounts: build.folder ? { [place]: build.folder } : { [entry]: build.entry },
    plan: {
      command: build.kind === 'script' ? [NODE, entry, ...launch.args] : [entry, ...launch.args],
      env,
      cwd: scene.project,
      folders: [scene.home, scene.project],
      files: { ...systemFiles(user, scene.home), ...launch.files },
      ...(mode.terminal && { terminal }),
      ...circumstances,
    },
  };
}
