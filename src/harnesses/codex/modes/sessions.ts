// Modes in which a person or an app holds the session.
import { type Mode, PROMPT } from '../../drive.js';
import { launch, PROBES } from './launch.js';

export const interactive: Mode = {
  name: 'interactive',
  terminal: true,
  releases: '>=0.20.0',
  probes: { ...PROBES },
  launch: (scene) => ({
    ...launch(
      scene,
      ['-s', 'danger-full-access', '-a', 'never', PROMPT],
      `[projects."${scene.project}"]\ntrust_level = "trusted"\n`,
    ),
    // It gives up on a terminal that does not say where the cursor is.
    terminalAnswers: { '\x1b[6n': '\x1b[1;1R' },
  }),
};

export const appServer: Mode = {
  name: 'app-server',
  terminal: false,
  releases: '>=0.58.0',
  launch: (scene) => ({
    ...launch(scene, ['-c', 'sandbox_mode=danger-full-access', '-c', 'approval_policy=never', 'app-server']),
    calls: [
      { method: 'initialize', params: { clientInfo: { name: 'harness-env', version: '1.0.0' } } },
      { method: 'initialized', isNotification: true },
      {
        method: 'thread/start',
        params: { cwd: scene.project },
      },
      {
        method: 'turn/start',
        params: { input: [{ type: 'text', text: PROMPT }] },
        paramsFromResult: { threadId: ['thread', 'id'] },
      },
    ],
  }),
};
