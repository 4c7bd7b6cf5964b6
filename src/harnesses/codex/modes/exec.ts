// Modes of `codex exec`.
import type { Mode } from '../../drive.js';
import { execArgs, hooksFile, launch, SYSTEM_HOOKS } from './launch.js';

export const exec: Mode = {
  name: 'exec',
  terminal: false,
  required: true,
  launch: (scene) => launch(scene, execArgs()),
};

export const sandbox: Mode = {
  name: 'sandbox',
  terminal: false,
  releases: '>=0.20.0',
  isolatesTool: true,
  launch: (scene) => ({
    ...launch(scene, execArgs('workspace-write')),
    // With no bwrap on PATH it takes its own, so the machine's version of that has no say.
    env: { PATH: `${scene.home}/bin` },
    links: { [`${scene.home}/bin/bash`]: '/bin/bash' },
  }),
};

/** The plugin lies where `codex plugin add` would put it, and has the only hooks. */
export const plugin: Mode = {
  name: 'plugin',
  terminal: false,
  releases: '>=0.142.0',
  launch(scene) {
    const folder = `${scene.home}/.codex/plugins/cache/local/probe/local`;
    const args = [...execArgs(), '--dangerously-bypass-hook-trust'];
    const start = launch(scene, args, '[plugins."probe@local"]\nenabled = true\n');
    const files = {
      [SYSTEM_HOOKS]: JSON.stringify({ hooks: {} }),
      [`${folder}/.codex-plugin/plugin.json`]: JSON.stringify({ name: 'probe' }),
      [`${folder}/hooks/hooks.json`]: hooksFile(scene),
    };
    return { ...start, files: { ...start.files, ...files } };
  },
};
