import { existsSync } from 'node:fs';
import { runAsChild } from './child.js';
import { endangeredDescriptors } from './descriptors.js';
import type { Launch } from './launch.js';

type Execve = (file: string, args: readonly string[], env: Record<string, string>) => never;

/** It searches the final PATH, runs a script without `#!`, and exits 126 or 127 where some Nodes would abort. */
const ENV = '/usr/bin/env';

/** Becomes the command where Node can, and else stands in for it until it ends. */
export function start(launch: Launch, say: (text: string) => void): void {
  const { execve } = process as { execve?: Execve };
  const descriptors = endangeredDescriptors();
  const confusesEnv = /=|^-$/.test(launch.command[0] ?? '');
  if (execve && descriptors.length === 0 && !confusesEnv && process.platform !== 'win32' && existsSync(ENV)) {
    // Node ignores these two, and the command would go on ignoring them. A handler is reset by exec.
    for (const signal of ['SIGPIPE', 'SIGXFSZ']) process.on(signal, () => {});
    execve(ENV, ['env', '--', ...launch.command], launch.env);
  }
  runAsChild(launch, descriptors, say);
}
