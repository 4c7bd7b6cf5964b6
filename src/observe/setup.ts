import { randomBytes } from 'node:crypto';
import { basename, join, relative } from 'node:path';
import type { Mode, Scene } from '../harnesses/drive.js';
import { HARNESSES } from '../harnesses/index.js';
import type { RunPlan } from './inside/protocol.js';
import { probesOf } from './modes.js';
import type { Runnable } from './runnable.js';
import { INSIDE, type Mounts, NODE, NODE_FOLDER, nodeMounts, SHELL, USER_ID } from './sandbox.js';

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
  detaches?: boolean;
  delegationTools?: Mode['delegationTools'];
}

const reportFolderIn = (project: string): string => `${project}/reports`;

/** Node looks for a build's dependencies here, on its way up from the build's folder. */
const dependenciesFolder = (user: string): string => `/run/${user}/node_modules`;

function buildMounts({ folder, entry, dependencies }: Runnable, scene: Scene, user: string): Mounts {
  if (!folder) return { [scene.entry]: entry };
  if (!dependencies) return { [scene.buildFolder]: folder };
  const replaced = dependencies.replaced.map((name) => [
    join(scene.buildFolder, 'node_modules', name),
    join(dependencies.folder, name),
  ]);
  return {
    [dependenciesFolder(user)]: dependencies.folder,
    [scene.buildFolder]: folder,
    ...Object.fromEntries(replaced),
  };
}

function sceneOf(build: Runnable, mode: Mode, { user, port }: Variant): Scene {
  const apiUrl = `http://127.0.0.1:${port}`;
  const salt = randomBytes(12).toString('hex');
  const place = build.dependencies?.place;
  const buildFolder = place ? join(dependenciesFolder(user), place) : `/run/${user}/build`;
  const project = `/run/${user}/${user}-project`;
  return {
    version: build.version,
    platform: build.platform,
    node: NODE,
    entry: join(buildFolder, build.folder ? relative(build.folder, build.entry) : basename(build.entry)),
    buildFolder,
    modules: `/run/${user}/lib/node_modules`,
    home: `/run/${user}/home`,
    project,
    apiUrl,
    fake: (name) => `fake-${name.toLowerCase()}-${salt}`,
    probes: probesOf(build, mode),
    probe(probe) {
      const destination = mode.isolatesTool && probe === 'tool' ? reportFolderIn(project) : apiUrl;
      const args = [`${INSIDE}/probe.js`, probe, destination];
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

/** All that one run is given. Nothing in it comes from the caller's environment. `packageFolder` holds the mode's `npmPackage`. */
export function setUp(build: Runnable, mode: Mode, variant: Variant, packageFolder?: string): Setup {
  const { user, term, terminal, ...circumstances } = variant;
  const scene = sceneOf(build, mode, variant);
  const { starter, args, env: settings, files, ...conversation } = mode.launch(scene);
  const program: RunPlan['command'] = starter ?? (build.kind === 'script' ? [NODE, scene.entry] : [scene.entry]);
  const npmPackage = mode.npmPackage?.(build.version);
  const faked = [...HARNESSES.flatMap((harness) => harness.drive.credentials), ...CANARIES];
  const env = {
    HOME: scene.home,
    USER: user,
    SHELL,
    PATH: `${scene.home}/bin:${NODE_FOLDER}:/usr/bin:/bin`,
    ...(mode.terminal && { TERM: term }),
    ...Object.fromEntries(faked.map((name) => [name, scene.fake(name)])),
    ...settings,
  };
  return {
    scene,
    detaches: mode.detaches,
    delegationTools: mode.delegationTools,
    mounts: {
      ...(build.node && nodeMounts(build.node)),
      ...buildMounts(build, scene, user),
      ...(npmPackage && packageFolder && { [join(scene.modules, npmPackage.name)]: packageFolder }),
    },
    plan: {
      command: [...program, ...args],
      env,
      cwd: scene.project,
      folders: [scene.home, scene.project],
      files: { ...systemFiles(user, scene.home), ...files },
      ...conversation,
      ...(mode.daemon && scene.probes.includes('daemon') && { watched: { daemon: mode.daemon } }),
      ...(mode.isolatesTool && { reportFolder: reportFolderIn(scene.project) }),
      ...(mode.terminal && { terminal }),
      ...circumstances,
    },
  };
}
