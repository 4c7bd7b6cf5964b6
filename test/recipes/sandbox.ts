// Runs a script in the sandbox of `observe`: no network, processes of its own, and an environment made from scratch.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonReply } from '../../src/harnesses/model-api/model-api.js';
import { conduct, SUCCESS } from '../../src/observe/conduct.js';
import { parseEnviron } from '../../src/observe/inside/processes.js';
import { NODE_FOLDER, USER_ID } from '../../src/observe/sandbox.js';
import { PROJECT } from '../support/cli.js';
import { executables } from '../support/launch-root.js';
import { project } from './project.js';
import { SESSION } from './session.js';

const PORT = 18_001;
const TIME_LIMIT_MS = 120_000;
export const ORIGIN = `http://127.0.0.1:${PORT}`;
export const HOME = '/home/user';
export const WORK = `${HOME}/project`;
export const PATH = `/opt/programs:/opt/stand-ins:${WORK}/node_modules/.bin:${NODE_FOLDER}:/usr/bin:/bin`;

const program = (name: string): string => readFileSync(join(import.meta.dirname, 'programs', name), 'utf8');
const standIns = executables({
  claude: program('agent.sh'),
  codex: program('agent.sh'),
  'harness-env': '#!/bin/sh\nexec node /opt/tool/dist/cli/bin.cjs "$@"\n',
});

/** A script that exports these variables. */
export function exporting(env): string {
  const quoted = (value: string): string => `'${value.replaceAll("'", "'\\''")}'`;
  return Object.entries<string>(env)
    .map(([name, value]) => `export ${name}=${quoted(value)}\n`)
    .join('');
}

/**
 * The script has the functions of programs/prelude.sh. `files` lie in its folder unless their path is absolute,
 * `programs` come first on its PATH, and `session` is added to what `in_session` gives a command.
 * Gives each start of a stand-in, the files of /tmp/out, and what the script printed.
 */
export async function play(script: string, setup = {}) {
  const { files = {}, programs = {}, session = {}, mounts = {}, serve = () => jsonReply({}, 404), ...extras } = setup;
  const inWork = Object.entries(files).map(([path, text]) => [path.startsWith('/') ? path : join(WORK, path), text]);
  let report: string | undefined;
  const { how, output } = await conduct({
    plan: {
      command: ['/bin/sh', '-c', `. /tmp/prelude.sh\n${script}\nnode /tmp/report.mjs ${ORIGIN}`],
      env: { HOME, PATH, USER: 'user', SHELL: '/bin/sh', TERM: 'xterm', LANG: 'C.UTF-8' },
      cwd: WORK,
      folders: ['/tmp/out', '/tmp/starts'],
      files: {
        '/etc/passwd': `user:x:${USER_ID}:${USER_ID}::${HOME}:/bin/bash\n`,
        '/etc/group': `user:x:${USER_ID}:\n`,
        '/etc/hosts': '127.0.0.1 localhost sandbox\n',
        '/tmp/prelude.sh': program('prelude.sh'),
        '/tmp/report.mjs': program('report.mjs'),
        '/tmp/session.sh': exporting({ ...SESSION, ...session }),
        [`${WORK}/package.json`]: '{ "type": "module" }',
        ...Object.fromEntries(inWork),
      },
      port: PORT,
      skippedPids: 0,
      coredumpFilter: '0x33',
      ...extras,
    },
    mounts: {
      [`${WORK}/node_modules`]: join(project, 'node_modules'),
      [`${WORK}/generated`]: join(project, 'generated'),
      '/opt/programs': executables(programs),
      '/opt/stand-ins': standIns,
      '/opt/tool': PROJECT,
      ...mounts,
    },
    serve(request) {
      if (request.url !== '/report') return serve(request);
      report = request.body;
      return jsonReply({});
    },
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  });
  if (how !== SUCCESS || !report) throw new Error(`The script ${how ?? 'did not end'}. Its output:\n${output}`);
  const { starts, out } = JSON.parse(report);
  const parsed = starts.map(({ argv, environ }) => ({
    argv: argv.split('\0').slice(0, -1),
    env: parseEnviron(environ),
  }));
  return { starts: parsed, out, output };
}

/** Runs a command from inside agents' sessions, and gives the one start of a stand-in that it leads to. */
export async function startedBy(command: string, setup = {}) {
  const { starts, output } = await play(`in_session ${command}`, setup);
  if (starts.length !== 1) throw new Error(`${starts.length} agents were started. The output:\n${output}`);
  return { ...starts[0], output };
}

export function startedByNode(code: string, setup = {}) {
  return startedBy('node recipe.js', { ...setup, files: { ...setup.files, 'recipe.js': code } });
}

export function startedByShell(code: string, setup = {}) {
  return startedBy('sh -e recipe.sh', { ...setup, files: { ...setup.files, 'recipe.sh': code } });
}

/** What `doctor` said in a script: its exit code, and the status of each process. */
export function diagnosis({ out }) {
  return { exit: Number(out['doctor-exit']), statuses: JSON.parse(out.doctor).processes.map(({ status }) => status) };
}
