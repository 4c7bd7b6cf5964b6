// Roots that are not the tool's: an overlay, and a copy. The tool here is a stand-in with a small classification.
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { followAdvice, inShell } from '../support/advice.js';
import { PROJECT, scratch } from '../support/cli.js';
import { FAMILY, FILE, marker, scriptRelease, treeOf, yaml } from '../support/roots.js';

const sourceWith = (planted, read) =>
  `require('child_process').spawn('sh', [], { env: { ...process.env, ${planted.map((name) => `${name}: id`)} } });
   console.log(${read.map((name) => `process.env.${name}`)});`;
const [MARKERS, SETTINGS] = [
  ['CLAUDECODE', 'CLAUDE_CODE_SESSION_ID'],
  ['CLAUDE_COLOUR', 'CLAUDE_USE_BURROW'],
];
const OLD = scriptRelease('1.0.0', sourceWith(MARKERS, SETTINGS));
const NEW = scriptRelease(
  '1.1.0',
  sourceWith(
    [...MARKERS, 'CLAUDE_OTTER', 'CLAUDE_CODE_SESSION_VOLE'],
    [...SETTINGS, 'CLAUDE_QUIET', 'CLAUDE_MAX_STOATS'],
  ),
);
const protection = { names: ['CLAUDE_USE_BURROW'], agents: ['claude'], reason: 'A provider switch.' };
const EARLIER = { entries: [marker('CLAUDECODE'), FAMILY], settings: SETTINGS, protected: [protection] };
const LATER = {
  ...EARLIER,
  format: 2,
  entries: [
    marker('CLAUDECODE'),
    { ...FAMILY, matches: [...FAMILY.matches, 'CLAUDE_CODE_SESSION_VOLE'] },
    marker('CLAUDE_OTTER'),
    { name: 'CLAUDE_QUIET', class: 'host', reason: 'An app sets it.', harm: 'read', beside: ['CLAUDECODE'] },
  ],
  settings: [...SETTINGS, 'CLAUDE_MAX_STOATS'],
  sets: [{ lead: 'CLAUDE_OTTER', names: ['CLAUDE_MAX_STOATS'], reason: 'They work together.' }],
};

/** Gives a function that runs a line with a release of the tool that has this classification. */
function toolWith({ otherFiles, ...sections }, ...releases) {
  const folder = scratch({ [FILE]: yaml(sections), ...otherFiles, 'extracted/.keep': '' });
  for (const part of ['dist', 'templates', 'package.json'])
    cpSync(join(PROJECT, part), join(folder, part), { recursive: true });
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
  const tool = join(folder, 'dist/cli/bin.cjs');
  const run = (cwd, line) => inShell(`harness-env ${line}`, cwd, { tool });
  expect(run(folder, `update ${releases.join(' ')} --no-observe`).status).toBe(0);
  return Object.assign(run, { folder, tool });
}

const earlier = toolWith(EARLIER, OLD);
const later = toolWith(LATER, OLD, NEW);
const rulesOf = (root) => JSON.parse(readFileSync(join(root, 'generated/rules.json'), 'utf8'));

function started(flags) {
  const root = scratch();
  expect(earlier(root, `init . ${flags}`).status).toBe(0);
  return root;
}

describe('an overlay', () => {
  it("holds nothing of the tool's, and has its rules", () => {
    const root = started('--overlay');
    const own = Object.keys(treeOf(root)).filter((path) => !path.startsWith('generated/'));
    expect(own.sort()).toEqual(['.gitattributes', 'classification/package.yaml']);
    expect(rulesOf(root)).toEqual(rulesOf(earlier.folder));
    // git keeps no empty folder.
    rmSync(join(root, 'extracted'), { recursive: true });
    expect(earlier(root, `update ${OLD} --no-observe`).stdout).toContain('No file changed.');
    expect(earlier(root, 'lint').status).toBe(0);
  });

  it("gets the tool's later decisions with no edit", () => {
    const root = started('--overlay');
    expect(later(root, 'generate --check').status).toBe(1);
    expect(later(root, `update ${NEW} --no-observe`).stdout).toMatch(
      /CLAUDE_OTTER: identity \(by harness-env\)[\s\S]*to 1\.1\.0/,
    );
    expect(rulesOf(root).names).toEqual(rulesOf(later.folder).names);
    expect(existsSync(join(root, 'extracted/claude.json'))).toBe(false);
  });

  it("lets its own entries win, and never writes to the tool's files", () => {
    const [root, before] = [started('--overlay'), treeOf(earlier.folder)];
    for (const name of ['CLAUDECODE', 'CLAUDE_CODE_SESSION_ID'])
      expect(earlier(root, `classify ${name} --as config --reason 'We need it.'`).status).toBe(0);
    earlier(root, 'classify CLAUDE_COLOUR OUR_JOB --as identity --reason Ours.');
    earlier(root, 'generate');
    const probe = 'exec --root . -- sh -c \'echo "$CLAUDECODE$CLAUDE_CODE_SESSION_ID$CLAUDE_COLOUR$OUR_JOB"\'';
    const env = { CLAUDECODE: 'a', CLAUDE_CODE_SESSION_ID: 'b', CLAUDE_COLOUR: 'c', OUR_JOB: 'd' };
    expect(inShell(`harness-env ${probe}`, root, { tool: earlier.tool, env }).stdout).toBe('ab\n');
    expect(later(root, 'lint')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('note: CLAUDECODE differs'),
    });
    expect(earlier(root, 'classify CLAUDECODE --forget').stdout).toContain(
      "now identity, by harness-env's classification/",
    );
    expect(earlier(root, 'classify CLAUDECODE --forget').stderr).toContain('has no entry here');
    expect(treeOf(earlier.folder)).toEqual(before);
  });

  it("is bound by the tool's protections, until it lifts one", () => {
    const root = started('--overlay');
    const drop = () => earlier(root, 'classify CLAUDE_USE_BURROW --as host --reason Ours.');
    expect(drop()).toMatchObject({ status: 2, stderr: expect.stringContaining('"agents: []"') });
    writeFileSync(join(root, 'classification/lifted.yaml'), yaml({ protected: [{ ...protection, agents: [] }] }));
    expect([drop().status, earlier(root, 'generate').status]).toEqual([0, 0]);
  });

  it('is upgraded by following the advice, and is told what the next tool makes of its entries', () => {
    const root = started('--overlay');
    const { failed, last } = followAdvice(`harness-env update ${NEW} --no-observe`, root, { tool: earlier.tool });
    expect([failed, last.status]).toEqual([[], 0]);
    expect(JSON.parse(readFileSync(join(root, 'extracted/claude.json'), 'utf8')).builds).toMatchObject([
      { version: '1.1.0' },
    ]);

    const { status, stdout } = later(root, 'lint');
    expect(status).toBe(1);
    for (const line of [
      'warning: CLAUDE_MAX_STOATS is redundant',
      'warning: CLAUDE_CODE_SESSION_VOLE is redundant',
      'warning: CLAUDE_QUIET differs: it is config here, and host in harness-env',
      'note: CLAUDE_OTTER differs: it is undetermined here, and identity in harness-env',
    ])
      expect(stdout).toContain(line);
    // Nobody had really decided these two, so they come back.
    const { findings } = JSON.parse(later(root, `diff ${NEW} --json`).stdout);
    expect(findings.map(({ name }) => name).sort()).toEqual(['CLAUDE_OTTER', 'CLAUDE_QUIET']);

    for (const [, command] of stdout.matchAll(/"harness-env (classify \w+ --forget)"/g))
      expect(later(root, command).status).toBe(0);
    expect([later(root, 'lint').status, later(root, 'generate').status]).toEqual([0, 0]);
    expect(rulesOf(root).names).toEqual(rulesOf(later.folder).names);
  });

  it.each([
    [
      'a restriction that the tool later puts in a set',
      { format: 2, entries: [{ name: 'CLAUDE_MAX_STOATS', class: 'restriction', reason: 'x' }] },
      'CLAUDE_MAX_STOATS',
      'passes',
    ],
    [
      'a wider family',
      { entries: [{ ...FAMILY, family: 'CLAUDE_CODE_', nearMisses: ['CLAUDE_COLOUR'] }] },
      'CLAUDE_CODE_SESSION_VOLE',
      'dropped',
    ],
    [
      'a narrower family',
      { entries: [{ ...FAMILY, family: 'CLAUDE_CODE_SESSION_A_', matches: ['CLAUDE_CODE_SESSION_A_B'] }] },
      'CLAUDE_CODE_SESSION_A_B',
      'dropped',
    ],
    [
      'a near miss that the tool later drops',
      { entries: [{ ...FAMILY, nearMisses: ['CLAUDE_OTTER'] }] },
      'CLAUDE_OTTER',
      'passes',
    ],
    ["a setting that the tool later makes a set's lead", { settings: ['CLAUDE_OTTER'] }, 'CLAUDE_MAX_STOATS', 'passes'],
  ])('with %s still generates under the next tool', (_, sections, name, verdict) => {
    const root = started('--overlay');
    writeFileSync(join(root, FILE.replace('claude/', '')), yaml(sections));
    expect(later(root, 'generate')).toMatchObject({ status: 0 });
    expect(JSON.parse(later(root, `explain ${name} --json`).stdout).verdict).toMatch(new RegExp(`^${verdict}`));
  });
});

describe('a copied root', () => {
  it('is told what the tool has decided, and takes that over with its conditions and sets', () => {
    const root = started('');
    const { findings } = JSON.parse(later(root, `diff ${NEW} --json`).stdout);
    expect(findings.find(({ name }) => name === 'CLAUDE_QUIET')).toMatchObject({
      risk: 'high',
      decidedByTool: { class: 'host', reason: 'An app sets it.' },
    });
    const { runs, failed, last } = followAdvice(`harness-env update ${NEW} --no-observe`, root, { tool: later.tool });
    expect(runs[0].stdout).toContain('harness-env has decided it as identity: claude_otter names a session.');
    expect([failed, last.status, later(root, 'lint').status]).toEqual([[], 0, 0]);
    const { names, sets } = rulesOf(later.folder);
    expect(rulesOf(root)).toMatchObject({ names, sets });
  });
});

describe('an agent without a descriptor', () => {
  const link = 'https://example.com/acme';
  const agentFile = (id) =>
    yaml({
      format: 5,
      profile: { title: 'Acme', launch: { commands: ['acme'] }, markers: [`${id}_RUN`] },
      entries: [
        { ...marker(`${id}_RUN`), link },
        { name: `${id}_TOKEN`, class: 'login', reason: 'Its sign-in.', link },
      ],
      gitConfig: [{ entries: [`${id}.pager=cat`], beside: [`${id}_RUN`], reason: 'It forces this.' }],
      protected: [{ names: [`${id}_TOKEN`], agents: [id.toLowerCase()], reason: 'Its sign-in.' }],
    });
  const withAgent = toolWith({ ...EARLIER, otherFiles: { 'classification/acme/all.yaml': agentFile('ACME') } }, OLD);
  const agentsFor = (root, command) =>
    Object.entries(rulesOf(root).launch).flatMap(([id, { commands }]) => (commands.includes(command) ? id : []));

  it("can be an overlay's own, and keeps its command when the tool learns of another by that name", () => {
    const root = started('--overlay');
    cpSync(scratch({ 'ours/all.yaml': agentFile('OURS') }), join(root, 'classification'), { recursive: true });
    for (const tool of [earlier, withAgent]) {
      expect(['generate', 'lint'].map((line) => tool(root, line).status)).toEqual([0, 0]);
      expect(agentsFor(root, 'acme')).toEqual(['ours']);
      const lostBy = (command) => tool(root, `exec --root . --print-static -- ${command}`).stdout;
      expect(lostBy('acme').match(/OURS_\w+/g)).toEqual(['OURS_RUN']);
      expect(lostBy('claude')).toContain('-u OURS_TOKEN');
    }
  });

  it('stays an agent under an overlay that replaces its profile', () => {
    const root = started('--overlay');
    const files = { 'acme/harness.yaml': yaml({ profile: { foreignProviders: ['openai'] } }) };
    cpSync(scratch(files), join(root, 'classification'), { recursive: true });
    expect([withAgent(root, 'generate').status, agentsFor(root, 'acme')]).toEqual([0, ['acme']]);
  });

  it('comes whole into a copy that adopts one of its names', () => {
    const root = started('');
    const lines = ['classify ACME_TOKEN --adopt', 'generate', 'lint'];
    expect(lines.map((line) => withAgent(root, line).status)).toEqual([0, 0, 0]);
    expect({ ...rulesOf(root), version: '' }).toEqual({ ...rulesOf(withAgent.folder), version: '' });
    expect(withAgent(root, 'classify ACME_TOKEN --as host --reason No.').stderr).toContain('protects');
  });
});

it.each([
  ['with no root', (folder) => [folder, '']],
  ['with a root whose name needs quoting', (folder) => [folder, `--root "it's here"`, `init "it's here" --overlay`]],
])("diff's advice leads to generated rules, %s", (_, setUp) => {
  const [cwd, flags, init] = setUp(scratch());
  if (init) earlier(cwd, init);
  const { runs, failed, last } = followAdvice(`harness-env diff ${NEW} ${flags}`, cwd, { tool: earlier.tool });
  expect([failed, last.status]).toEqual([[], 0]);
  expect(runs.map(({ line }) => line.split(' ')[1])).toEqual(expect.arrayContaining(['explain', 'update', 'classify']));
  expect(last.stdout).toContain('Wrote generated/');
});
