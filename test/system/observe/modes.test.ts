import { expect, test } from 'vitest';
import { observe } from '../../../src/observe/observe.js';
import { SILENT } from '../../../src/support/progress.js';
import { openBuild } from '../../../src/targets/open.js';
import { cli, SYSTEM_PATH, scratch } from '../../support/cli.js';
import { standIn } from './stand-in.js';

/** Observes the stand-in in print mode, and in a mode `extra` that differs from it as the test says. */
async function observeExtra({ starter = undefined, ...changes }, stallSeconds = 10) {
  const build = await openBuild(standIn(), { progress: SILENT });
  const { drive } = build.harness;
  const [print] = drive.modes;
  const launch = (scene) => ({ ...print.launch(scene), starter: starter?.(scene) });
  const modes = [print, { ...print, name: 'extra', required: false, launch, ...changes }];
  const notes = [];
  const progress = { ...SILENT, note: (text) => notes.push(text) };
  const harness = { ...build.harness, drive: { ...drive, modes } };
  return { ...(await observe({ ...build, harness }, { progress, stallSeconds })), notes };
}

const shell = (script) => (scene) => ['/bin/sh', '-c', script, 'sh', scene.node, scene.entry];

test('a mode that fails is named, and the command succeeds', () => {
  const { status, stdout, stderr } = cli(['observe', standIn({ agentTool: 'Helper' })], { env: { PATH: SYSTEM_PATH } });
  expect(status, stderr).toBe(0);
  expect(stdout).toContain('modes: print, interactive;');
  expect(stdout).toMatch(
    /subagent mode did not run: while waiting for .* start an agent \(Agent or Task\), the harness exited with 3/,
  );
  expect(stderr).toContain('it offered Bash, Helper');
});

test("the harness's words are in a note, and not in the result", async () => {
  const { modes, missedModes, notes } = await observeExtra({ starter: shell('echo no such flag; exit 2') });
  expect(modes).toEqual(['print']);
  expect(missedModes).toEqual({ extra: 'while waiting for a request to the model, the harness exited with 2' });
  expect(notes).toEqual([expect.stringContaining('no such flag')]);
});

test.each(['sleep 600', 'while :; do :; done'])('a run that is stuck in "%s" is given up', async (script) => {
  const { missedModes } = await observeExtra({ starter: shell(script) }, 0.5);
  expect(missedModes).toEqual({ extra: 'while waiting for a request to the model, the harness stalled' });
});

test('a mode that did not take effect adds nothing', async () => {
  const { missedModes, planted } = await observeExtra({ proof: 'IN_PANE', starter: shell('STRAY=1 exec "$@"') });
  expect(missedModes.extra).toMatch(/without IN_PANE/);
  expect(planted).not.toHaveProperty('STRAY');
});

test('a missing program is the cause', async () => {
  const { missedModes } = await observeExtra({ needs: `${scratch()}/multiplexer` });
  expect(missedModes).toEqual({ extra: 'it needs multiplexer, which is not installed' });
});

test('a mode that the release lacks is in neither list', async () => {
  const { modes, missedModes } = await observeExtra({ releases: '>=9' });
  expect([modes, missedModes]).toEqual([['print'], {}]);
});

test('a run goes on under a daemon, whose own environment is read', async () => {
  const { planted } = await observeExtra({
    starter: shell('export DETACHED=1; sleep 601 & "$@" &'),
    detaches: true,
    daemon: '^sleep 601',
    probes: { tool: '0.0.0', 'tool-hook': '0.0.0', daemon: '0.0.0' },
  });
  expect(planted.DETACHED).toMatchObject({ modes: ['extra'], children: ['tool', 'hook', 'daemon'] });
});

test('a tool reports through a file', async () => {
  const { planted } = await observeExtra({ isolatesTool: true });
  expect(planted.MARKER).toMatchObject({ modes: ['print', 'extra'], children: ['tool', 'hook', 'mcp'] });
});

test('without the registry, a local build is observed, and the mode that needs a package is named', () => {
  const env = { PATH: SYSTEM_PATH, npm_config_offline: 'true', HARNESS_ENV_CACHE: scratch() };
  const { status, stdout, stderr } = cli(['observe', standIn({}, '2.0.0'), '--json'], { env });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout).missedModes['agent-sdk']).toBe(
    'it needs @anthropic-ai/claude-agent-sdk@0.1.0, which could not be fetched',
  );
});
