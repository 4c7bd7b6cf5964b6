import { cpSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, it } from 'vitest';
import { readBuild } from '../../src/scan/extract.js';
import { SILENT } from '../../src/support/progress.js';
import { scratch } from '../support/cli.js';
import { open } from '../support/packages.js';

it.each(['0.70.6', '1.11.0'])(
  'Pi %s reads the name that it builds, and those of its sibling packages',
  async (version) => {
    const { proven } = await readBuild(await open(`pi@${version}`), SILENT);
    expect(proven.read).toEqual(expect.arrayContaining(['PI_CODING_AGENT_DIR', 'GROQ_API_KEY', 'PI_TUI_WRITE_LOG']));
    expect(proven.planted).toContain('PI_CODING_AGENT');
    // Its bundle gives WebAssembly modules their imports in objects that are called env.
    expect(proven.planted.filter((name) => name !== name.toUpperCase())).toEqual([]);
  },
);

it("Pi's bundle is told without its package", async () => {
  const build = await open('pi@1.11.0');
  const copy = scratch();
  cpSync(dirname(build.entry), copy, { recursive: true });
  const loose = await open(copy);
  expect([loose.id, loose.files.length]).toEqual(['pi 1.11.0 any', build.files.length]);
});
