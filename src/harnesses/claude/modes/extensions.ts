// Modes for the commands that Claude Code runs beside the user's hooks.
import { ALWAYS, type Mode, PROMPT } from '../../drive.js';
import { hooksOf, launch } from './launch.js';

/** The plugin has the only hooks. */
export const plugin: Mode = {
  name: 'plugin',
  terminal: false,
  releases: '>=2.0.25',
  probes: { tool: ALWAYS, 'tool-hook': ALWAYS, 'start-hook': ALWAYS },
  launch(scene) {
    const folder = `${scene.home}/plugin`;
    const start = launch(scene, ['-p', PROMPT, '--plugin-dir', folder], { hooks: {} });
    const files = {
      [`${folder}/.claude-plugin/plugin.json`]: JSON.stringify({ name: 'probe' }),
      [`${folder}/hooks/hooks.json`]: JSON.stringify({ hooks: hooksOf(scene) }),
    };
    return { ...start, files: { ...start.files, ...files } };
  },
};

export const statusLine: Mode = {
  name: 'status-line',
  terminal: true,
  releases: '>=1.0.126',
  probes: { tool: ALWAYS, 'status-line': ALWAYS },
  launch: (scene) =>
    launch(scene, [PROMPT], { statusLine: { type: 'command', command: scene.probe('status-line').line } }),
};
