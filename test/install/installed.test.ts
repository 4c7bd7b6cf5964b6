// The tool as a stranger gets it: from a tarball and from a git URL, on Node 20 and on the current LTS.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { PROJECT, scratch } from '../support/cli.js';
import { treeOf } from '../support/roots.js';
import { repository, run, tarball } from './packed.js';

const { NODE_LTS } = process.env;
if (!NODE_LTS) throw new Error("set NODE_LTS to the node executable of the current LTS; conda-forge's nodejs has it");

it('the action installs it where NODE_ENV is production and install scripts are off', () => {
  const folder = repository();
  const [install] = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8')).runs.steps;
  // The sandbox's set-up needs sudo, and changes the machine.
  writeFileSync(join(folder, 'scripts/set-up-sandbox.sh'), '#!/bin/sh\n');
  run(process.execPath, folder, ['bash', '-c', install.run], {
    NODE_ENV: 'production',
    npm_config_ignore_scripts: 'true',
  });
  expect(run(process.execPath, folder, ['node', 'dist/cli/bin.cjs', 'explain', 'CLAUDE_PID'])).toContain('identity');
});

describe('installed', () => {
  const projects = { 'a tarball': scratch({ 'package.json': '{}' }), 'a git URL': scratch({ 'package.json': '{}' }) };
  const packageIn = (project) => join(project, 'node_modules/harness-env');
  beforeAll(() => {
    run(process.execPath, projects['a tarball'], ['npm', 'install', tarball()]);
    run(process.execPath, projects['a git URL'], ['npm', 'install', `git+file://${repository()}`]);
  });

  // So what holds for one of them on a Node holds for the other.
  it('from a tarball and from a git URL, it is the same files', () => {
    const [first, second] = Object.values(projects).map((project) => treeOf(packageIn(project)));
    const differing = Object.keys({ ...first, ...second }).filter((path) => first[path] !== second[path]);
    expect([differing, 'dist/cli/bin.cjs' in first]).toEqual([[], true]);
  });

  it.each([
    ['a tarball', 'this Node', process.execPath],
    ['a git URL', 'the LTS', NODE_LTS],
  ])('from %s, it works on %s, and writes nothing into its package', (source, _, node) => {
    const project = projects[source];
    const installed = packageIn(project);
    const before = treeOf(installed);
    const folder = scratch();
    const tool = (cwd, args, env?) => run(node, cwd, [join(project, 'node_modules/.bin/harness-env'), ...args], env);

    expect(tool(folder, ['diff', 'claude@2.1.358'])).toContain('Nothing needs a decision');
    expect(tool(folder, ['diff', 'claude@2.1.112', '--format', 'html'])).toContain('CLAUDECODE');
    expect(tool(folder, ['explain', 'CLAUDE_PID'])).toContain('identity');
    const probe = ['sh', '-c', 'echo "[$CLAUDECODE] [$CLAUDE_EFFORT]"'];
    const inherited = { CLAUDECODE: '1', CLAUDE_EFFORT: 'high' };
    expect(tool(folder, ['exec', '--agent', 'claude', '--', ...probe], inherited)).toBe('[] [high]\n');
    const filter = join(project, 'node_modules/.bin/harness-env-exec');
    expect(run(node, folder, [filter, '--agent', 'claude', '--', ...probe], inherited)).toBe('[] [high]\n');
    expect(JSON.parse(tool(folder, ['observe', 'codex@0.177.3', '--json'])).planted).toHaveProperty('CODEX_THREAD_ID');

    tool(folder, ['init', 'ours', '--name', 'our-rules']);
    expect(tool(join(folder, 'ours'), ['update', 'codex@0.177.3'])).toContain('No file changed.');
    run(node, join(folder, 'ours/generated/typescript'), ['npm', 'pack']);
    expect(existsSync(join(folder, 'ours/generated/typescript/our-rules-1.0.0.tgz'))).toBe(true);
    expect(treeOf(installed)).toEqual(before);
  });
});
