// Modes that one flag of the command line chooses.
import { ALWAYS, type Mode, PROMPT } from '../../drive.js';
import { launch, PROBES, serversOf } from './launch.js';

export const print: Mode = {
  name: 'print',
  terminal: false,
  required: true,
  launch: (scene) => launch(scene, ['-p', PROMPT]),
};

export const interactive: Mode = {
  name: 'interactive',
  terminal: true,
  required: true,
  launch: (scene) => launch(scene, [PROMPT]),
};

/** The tool, the hooks and the server are those of the job, which the daemon starts. */
export const background: Mode = {
  name: 'background',
  terminal: false,
  releases: '>=2.1.144',
  probes: { ...PROBES, daemon: ALWAYS },
  daemon: ' daemon run',
  detaches: true,
  terminalNames: ['COLORTERM', 'TERM'],
  launch: (scene) => launch(scene, ['--bg', PROMPT]),
};

/** It runs no hook, and only the servers that its command line names. */
export const bare: Mode = {
  name: 'bare',
  terminal: false,
  releases: '>=2.1.81',
  probes: { tool: ALWAYS, mcp: ALWAYS },
  launch: (scene) =>
    launch(scene, ['--bare', '-p', PROMPT, '--mcp-config', JSON.stringify({ mcpServers: serversOf(scene) })]),
};

export const safeMode: Mode = {
  name: 'safe-mode',
  terminal: false,
  releases: '>=2.1.169',
  probes: { tool: ALWAYS },
  launch: (scene) => launch(scene, ['--safe-mode', '-p', PROMPT]),
};
