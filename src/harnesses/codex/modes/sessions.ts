// Modes in which a person or an app holds the session.
import semver from 'semver';
import { ALWAYS, type Invocation, type Mode, PROMPT, type Scene } from '../../drive.js';
import { launch, PROBES } from './launch.js';

/** From here on, a start on a terminal hands the session to a shared server, unless it is told not to. */
const FIRST_WITH_DAEMON = '0.157.0';

function launchOnTerminal(scene: Scene, flags: string[]): Invocation {
  const trust = `[projects."${scene.project}"]\ntrust_level = "trusted"\n`;
  return {
    ...launch(scene, [...flags, '-s', 'danger-full-access', '-a', 'never', PROMPT], trust),
    // Older releases give up on a terminal that does not say where the cursor is.
    terminalAnswers: { '\x1b[6n': '\x1b[1;1R' },
  };
}

export const interactive: Mode = {
  name: 'interactive',
  terminal: true,
  releases: '>=0.20.0',
  launch: (scene) => launchOnTerminal(scene, semver.gte(scene.version, FIRST_WITH_DAEMON) ? ['--no-daemon'] : []),
};

export const daemon: Mode = {
  name: 'daemon',
  terminal: true,
  releases: `>=${FIRST_WITH_DAEMON}`,
  probes: { ...PROBES, daemon: ALWAYS },
  // Before it starts the server, Codex asks for `--help` with the same flag and another environment.
  daemon: ' app-server (?!.*--help).*--managed-daemon',
  launch: (scene) => launchOnTerminal(scene, []),
};

export const appServer: Mode = {
  name: 'app-server',
  terminal: false,
  releases: '>=0.80.0',
  launch: (scene) => ({
    ...launch(scene, ['app-server']),
    calls: [
      { method: 'initialize', params: { clientInfo: { name: 'harness-env', version: '1.0.0' } } },
      { method: 'initialized', isNotification: true },
      {
        method: 'thread/start',
        params: { cwd: scene.project, approvalPolicy: 'never', sandbox: 'danger-full-access' },
      },
      {
        method: 'turn/start',
        params: { input: [{ type: 'text', text: PROMPT }] },
        paramsFromResult: { threadId: ['thread', 'id'] },
      },
    ],
  }),
};
