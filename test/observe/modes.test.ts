import semver from 'semver';
import { expect, test } from 'vitest';
import { HARNESSES, harnessById } from '../../src/harnesses/index.js';
import { modesOf } from '../../src/observe/modes.js';

test.each([
  ['claude', '1.0.9', 'print interactive'],
  ['claude', '2.1.112', 'print interactive bare subagent plugin status-line agent-sdk'],
  ['codex', '0.130.0-alpha.1', 'exec interactive app-server sandbox launcher'],
  ['opencode', '1.2.27', 'run acp launcher'],
  ['opencode', '1.19.5', 'run acp'],
])('%s %s has the modes %s', (id, version, names) => {
  expect(modesOf({ harness: harnessById(id), version }).map(({ name }) => name)).toEqual(names.split(' '));
});

test.each(HARNESSES)(
  '$id: required modes come first and are in every release; the others state theirs',
  ({ drive }) => {
    const required = drive.modes.filter((mode) => mode.required);
    expect(drive.modes.slice(0, required.length)).toEqual(required);
    expect(required.length).toBeGreaterThan(0);
    for (const mode of drive.modes) expect(semver.validRange(mode.releases) === null, mode.name).toBe(!!mode.required);
    expect(new Set(drive.modes.map(({ name }) => name)).size).toBe(drive.modes.length);
  },
);

test.each([
  ['2.0.67', '0.1.67'],
  ['2.1.141', '0.2.141'],
  ['2.1.142', '0.3.142'],
])('Claude Code %s is started by the Agent SDK %s', (release, sdk) => {
  const mode = harnessById('claude').drive.modes.find(({ name }) => name === 'agent-sdk');
  expect(mode.npmPackage(release).version).toBe(sdk);
});

test.each([
  ['/bin/codex app-server --listen unix:// --managed-daemon', true],
  ['/bin/codex app-server --managed-daemon --help', false],
  ['/bin/codex app-server daemon pid-update-loop', false],
])("%s is Codex's daemon: %s", (commandLine, isDaemon) => {
  const mode = harnessById('codex').drive.modes.find(({ daemon }) => daemon);
  expect(new RegExp(mode.daemon).test(commandLine)).toBe(isDaemon);
});
