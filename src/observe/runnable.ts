import { statSync } from 'node:fs';
import { counted } from '../support/text.js';
import { type Build, serves } from '../unpack/build.js';
import { hostPlatform } from '../unpack/platform.js';

const EXECUTE_BITS = 0o111;

export const INSTALL_WHOLE =
  'observe a copy that has them in its own folder, as "npm install --global --prefix DIR" makes';

/** Why the build can't run on this machine, sandbox or not. */
export function whyNotRunnable(build: Build): string | undefined {
  const { harness, version, platform, kind, entry, lacks = [] } = build;
  const subject = `${harness.title} ${version}`;
  if (!serves(build, hostPlatform())) {
    return `${subject} for ${platform} is a build for another platform than this one (${hostPlatform()}); scan it, or observe a Linux build on a machine of its kind`;
  }
  if (lacks.length > 0) {
    return `${subject} cannot run without ${counted(lacks.length, 'package')} that it depends on; ${INSTALL_WHOLE}`;
  }
  if (kind === 'executable' && (statSync(entry).mode & EXECUTE_BITS) === 0) {
    return `${entry} is not executable; run "chmod +x" on it`;
  }
  return undefined;
}
