import { jsonReply } from '../../../src/harnesses/model-api/model-api.js';
import { conduct } from '../../../src/observe/conduct.js';
import { whyNotObservable } from '../../../src/observe/observe.js';
import { runHarness } from '../../../src/observe/run.js';
import { makeRunnable } from '../../../src/observe/runnable.js';
import { setUp, VARIANTS } from '../../../src/observe/setup.js';
import { SILENT } from '../../../src/support/progress.js';
import { openBuild } from '../../../src/targets/open.js';
import { openNpmPackage } from '../../../src/targets/open-npm-package.js';
import { nodeFor } from '../node-for.js';

const TIME_LIMIT_SECONDS = 120;

/** A release from npm, set up as `observe` would run it. A test may change the setup first. */
export async function prepare(target, modeName, modeChanges = {}) {
  const opened = await openBuild(target, { progress: SILENT });
  const build = await makeRunnable(opened, { node: nodeFor(opened), progress: SILENT });
  const obstacle = await whyNotObservable(build, build.node);
  if (obstacle) throw new Error(obstacle);
  const mode = build.harness.drive.modes.find(({ name }) => name === modeName);
  const needed = mode.npmPackage?.(build.version);
  const folder = needed && (await openNpmPackage(needed.name, needed.version, SILENT));
  return { build, mode: modeName, ...setUp(build, { ...mode, ...modeChanges }, VARIANTS[0], folder) };
}

/** The environment of each probe. */
export async function childEnvironments({ build, mode, ...setup }) {
  const { reports } = await runHarness(build, setup, { mode, timeLimitSeconds: TIME_LIMIT_SECONDS });
  return Object.fromEntries([...reports].map(([probe, { env }]) => [probe, env]));
}

/**
 * Runs the harness to its end in this environment, with a model that runs `toolCommand` once, and then runs `afterwards`
 * in the same sandbox. Gives the requests, the tool's result, and what `afterwards` printed.
 */
export async function play({ build, plan, mounts }, { env, toolCommand = 'true', afterwards = 'true' }) {
  const { api, shellTools } = build.harness.drive;
  const requests = [];
  let toolResult: unknown;
  const serve = (request) => {
    requests.push(request);
    if (request.url.startsWith('/probe/')) return jsonReply({});
    const prompt = api(request);
    if (!prompt) return jsonReply({}, 404);
    toolResult ??= prompt.toolResults[0];
    const name = Object.keys(shellTools).find((tool) => prompt.tools.includes(tool));
    return prompt.reply(name && toolResult === undefined ? { name, input: shellTools[name](toolCommand) } : undefined);
  };
  const command = ['/bin/bash', '-c', `"$@"; echo AFTERWARDS; ${afterwards}`, 'bash', ...plan.command];
  const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
  const { how, output } = await conduct({ plan: { ...plan, command, env }, mounts, serve, signal });
  const [before, printed] = output.split('AFTERWARDS');
  if (!how || printed === undefined) throw new Error(`The harness did not end. Its output: ${output}`);
  return { requests, toolResult, output: before, afterwards: printed.trim() };
}
