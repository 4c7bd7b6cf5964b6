// The global set-up of the slow suites: a folder in which their files share what takes long to make, for one run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), 'harness-env-shared-'));
  project.provide('sharedFolder', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
