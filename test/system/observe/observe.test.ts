import { describe, expect, test } from 'vitest';
import { observe } from '../../../src/observe/observe.js';
import { SILENT } from '../../../src/support/progress.js';
import { openBuild } from '../../../src/targets/open.js';
import { hangingProcesses, isRunning, standIn } from './stand-in.js';

async function observeStandIn(behaviour = {}, timeLimitSeconds = 60) {
  return observe(await openBuild(standIn(behaviour), { progress: SILENT }), { progress: SILENT, timeLimitSeconds });
}

test('tells what is planted, what varies and what is withheld, the same from any folder', async () => {
  const observation = await observeStandIn();
  const children = ['tool', 'hook', 'mcp'];
  const always = (...values) => ({ tool: values, hook: values, mcp: values });
  const modes = ['print', 'interactive', 'subagent'];
  expect(observation).toMatchObject({ schema: 1, harness: 'claude', modes, children });
  expect(observation.missedModes).toEqual({});
  const constant = { children, modes, varies: false, differs: false, holds: [] };
  const varying = { children, modes, varies: true, constants: {} };
  expect(observation.planted).toEqual({
    IN_SUBAGENT: {
      ...constant,
      children: ['tool', 'hook'],
      modes: ['subagent'],
      shapes: ['number'],
      constants: { tool: ['1'], hook: ['1'] },
    },
    MARKER: { ...constant, shapes: ['number'], constants: always('1') },
    NOTES: { ...varying, differs: true, shapes: ['text'], holds: ['session-id'] },
    ON_TERMINAL: { ...constant, shapes: ['text'], constants: always('no', 'yes') },
    OWN_NODE: { ...varying, differs: false, shapes: ['path'], holds: [] },
    OWN_PID: { ...varying, differs: true, shapes: ['number'], holds: ['harness-pid'] },
  });
  expect(observation.withheld).toEqual(['GH_TOKEN']);
  expect(observation.withheldFrom).toEqual({ tool: ['GH_TOKEN'], hook: ['GH_TOKEN'] });
  expect(await observeStandIn()).toEqual(observation);
});

describe('a run that falls short is an error that names the step', () => {
  test.each([
    ['a refused tool call', { refusesTool: true }, /waiting for .*the shell tool to run.*"Permission denied"/],
    ['a renamed tool', { tool: 'Terminal' }, /offers a shell tool \(Bash\).*exited with 3; it offered Agent, Terminal/],
    ['another endpoint', { path: '/v2/chat' }, /a request to the model.*exited with 3; it asked for \/v2\/chat/],
    ['another request format', { body: { messages: 7 } }, /sent \/v1\/messages a request in an unknown format/],
  ])('%s', async (_, behaviour, message) => {
    await expect(observeStandIn(behaviour)).rejects.toThrow(message);
  });

  test('a hook that never runs', async () => {
    await expect(observeStandIn({ skipsHook: true }, 10)).rejects.toThrow(
      /print mode: while waiting for the session-start hook to run, the harness was stopped after 10 s/,
    );
  });

  test('a hang, which leaves no process behind', async () => {
    const outcome = observeStandIn({ hangs: true }, 8).catch((error) => error.message);
    const pids = await hangingProcesses(process.pid);
    expect(await outcome).toMatch(/waiting for a request to the model, the harness was stopped after 8 s.*thinking/);
    expect(pids.filter(isRunning)).toEqual([]);
  });
});
