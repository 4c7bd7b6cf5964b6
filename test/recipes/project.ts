// A daemon's project: the pinned libraries, and the rule package as its README installs it.
import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { npmAccess, PROJECT, SYSTEM_PATH, scratch } from '../support/cli.js';
import { readme } from './pages.js';

export const project = scratch();
export const installation = readme('harness-env-rules', 'sh');

/** A copy of generated/ in `folder`, where the README's commands look for it. */
export function copyGenerated(folder: string): void {
  cpSync(join(PROJECT, 'generated'), join(folder, 'generated'), { recursive: true });
}

export async function installProject(): Promise<void> {
  cpSync(join(import.meta.dirname, 'libraries'), project, { recursive: true });
  copyGenerated(project);
  const env = {
    ...npmAccess(),
    PATH: SYSTEM_PATH,
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
    // For node-gyp, which builds node-pty.
    JOBS: 'max',
  };
  await promisify(execFile)('/bin/sh', ['-ec', `npm ci\n${installation.code}`], { cwd: project, env });
}
