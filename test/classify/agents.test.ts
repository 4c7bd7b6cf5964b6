// Agents that exist by their classification alone.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLAIMS, launchesOf } from '../../src/classify/agents.js';
import { misfitOfAgentId } from '../../src/classify/files/profile-schema.js';
import { lint } from '../../src/classify/lint/index.js';
import { loadClassification, parseClassification } from '../../src/classify/load.js';
import { compileRules } from '../../src/classify/rules/compile.js';
import { fixturesOf } from '../../src/classify/rules/fixtures.js';
import { HARNESSES } from '../../src/harnesses/index.js';
import { detectAgent, sanitizeEnv } from '../../src/runtime/index.js';
import { rootAt } from '../../src/support/root.js';
import { PROJECT } from '../support/cli.js';
import { classificationOf, entry, smallFiles, smallLedgers, textsOf } from '../support/small-rules.js';

const LAUNCH = { commands: ['acme'], packages: ['@acme/agent'], folders: ['share/acme'], otherPrograms: ['rg'] };
const ACME = {
  format: 5,
  entries: [entry('ACME_RUN', 'identity'), entry('ACME_TOKEN', 'login'), entry('ACME_JAIL', 'restriction')],
  settings: ['ACME_THEME'],
  profile: { launch: LAUNCH, markers: ['ACME_RUN'], reads: ['OPENAI_API_KEY', 'FORGE_KEY', 'CODEX_API_KEY'] },
};
const classification = classificationOf({ ...smallFiles(), 'acme/all': ACME });
const table = compileRules(classification, smallLedgers());

describe('an agent with a profile and no descriptor', () => {
  it.each([
    ['acme', ['/opt/bin/acme', '-p', 'go']],
    ['acme', ['npx', '-y', '@acme/agent@2']],
    ['acme', ['/usr/share/acme/bin/main']],
    ['unknown', ['/usr/share/acme/bin/rg']],
    ['unknown', ['acme-tools']],
  ])('is %s for %j', (agent, argv) => {
    expect(detectAgent(table, argv)).toBe(agent);
  });

  const KEYS = ['ACME_TOKEN', 'ANTHROPIC_API_KEY', 'CODEX_API_KEY', 'FORGE_KEY', 'OPENAI_API_KEY'];
  it.each([
    ['acme', [], KEYS],
    ['acme', ['strict'], ['ACME_TOKEN', 'CODEX_API_KEY', 'FORGE_KEY', 'OPENAI_API_KEY']],
    ['claude', [], ['ANTHROPIC_API_KEY', 'CLAUDE_LOGIN_TOKEN', 'FORGE_KEY']],
    ['claude', ['strict'], ['ANTHROPIC_API_KEY', 'CLAUDE_LOGIN_TOKEN']],
    ['daemon', ['strict'], [...KEYS, 'CLAUDE_LOGIN_TOKEN'].sort()],
    ['unknown', ['strict'], []],
  ])('leaves %s under %j its own credentials', (agent, policies, kept) => {
    const env = Object.fromEntries(
      [...KEYS, 'CLAUDE_LOGIN_TOKEN', 'ACME_RUN', 'CLAUDECODE'].map((name) => [name, '1']),
    );
    expect(Object.keys(sanitizeEnv(table, env, { agent, policies })).sort()).toEqual(kept);
  });

  it('gets fixtures from its classification', () => {
    const { MUST_SURVIVE, MUST_DROP } = fixturesOf(table, classification, smallLedgers());
    expect(MUST_SURVIVE.acme).toEqual([
      'ACME_JAIL',
      'ACME_THEME',
      'ACME_TOKEN',
      'CODEX_API_KEY',
      'FORGE_KEY',
      'OPENAI_API_KEY',
    ]);
    expect(MUST_DROP.acme).toEqual(expect.arrayContaining(['ACME_RUN', 'CLAUDECODE', 'CLAUDE_LOGIN_TOKEN']));
  });
});

function messagesFor(profiles, more = {}) {
  const files = Object.entries(profiles).map(([folder, profile]) => [`${folder}/harness`, { format: 5, profile }]);
  const texts = textsOf({ ...Object.fromEntries(files), 'shared/more': more });
  const { classification: parsed, problems } = parseClassification(new Map(Object.entries(texts)));
  const aboutProfiles = [...problems, ...lint(parsed, [])].filter(({ place }) => place.file.endsWith('harness.yaml'));
  return aboutProfiles.map(({ severity, message }) => `${severity}: ${message}`);
}

it.each([
  [{ acme: { markers: [] } }, 'error: acme is no harness, so its profile needs "launch"'],
  [{ acme: { launch: { otherPrograms: ['rg'] } } }, 'error: "launch" needs "commands"'],
  [{ acme: { launch: { commands: ['bin/acme'] } } }, `error: "bin/acme" is not a command's name`],
  [{ acme: { launch: { commands: ['acme.EXE'] } } }, `error: "acme.EXE" is not a command's name`],
  [{ acme: { launch: { commands: ['a,b;c'] } } }, `error: "a,b;c" is not a command's name`],
  [{ acme: { launch: { packages: ['@acme/agent@2'] } } }, 'error: "@acme/agent@2" is not an npm package'],
  [{ acme: { launch: { folders: ['/opt/acme'] } } }, 'error: "/opt/acme" is not a run of folder names'],
  [{ acme: { launch: { commands: ['node'] } } }, 'warning: detection looks through node'],
  [{ acme: { launch: LAUNCH, reads: ['TYPO'] } }, 'error: the profile names TYPO, which has no entry'],
  [{ acme: { launch: LAUNCH, reads: ['PLAIN'] } }, 'warning: "reads" is for logins, provider keys and secrets'],
  [
    { acme: { launch: LAUNCH }, zeta: { launch: { commands: ['acme'] } } },
    'error: acme would launch both acme and zeta',
  ],
  [{ shared: { launch: LAUNCH } }, 'error: a profile belongs in the folder of its agent'],
  ...['my agent', '2fast', 'a_b', 'acme-2'].map((id) => [{ [id]: { launch: LAUNCH } }, `error: "${id}" is no id`]),
  ...['daemon', 'strict', 'acme-strict'].map((id) => [{ [id]: { launch: LAUNCH } }, `error: "${id}" has another`]),
])('lint answers %j with one line', (profiles, start) => {
  expect(messagesFor(profiles, { settings: ['PLAIN'] }).map((line) => line.slice(0, start.length))).toEqual([start]);
});

it("refuses every id that would clash with one of Go's or of the Rust table's identifiers", () => {
  const read = (path) => readFileSync(join(PROJECT, 'templates', path), 'utf8');
  const go = readdirSync(join(PROJECT, 'templates/go')).filter((file) => /\.go(\.hbs)?$/.test(file));
  const identifiers = [
    ...go.flatMap((file) => read(`go/${file}`).match(/(?<=^(?:type|func|var|const) )[A-Z]\w*/gm) ?? []),
    ...read('rust/src/table.rs.hbs').match(/\b[A-Z][a-z]\w*(?= \{|\()/g),
  ];
  const ids = identifiers.map((name) => name.replace(/\B[A-Z]/g, '-$&').toLowerCase());
  expect(ids).toEqual(expect.arrayContaining(['detect-agent', 'name-set']));
  expect(ids.filter((id) => !misfitOfAgentId(id))).toEqual([]);
});

it("adds a profile's launch names to its harness's, and takes them from another harness", () => {
  const profile = { launch: { commands: ['claude-work', 'codex-acp'] } };
  const rules = compileRules(classificationOf({ 'claude/harness': { format: 5, profile } }), []);
  const commands = ['claude', 'claude-work', 'codex-acp', 'codex'];
  expect(commands.map((command) => detectAgent(rules, [command]))).toEqual(['claude', 'claude', 'claude', 'codex']);
  expect(rules.launch.codex.commands).not.toContain('codex-acp');
});

it('ships no launch name for two agents', () => {
  const shipped = loadClassification(rootAt(PROJECT));
  const launches = launchesOf(shipped);
  for (const { id, launch } of HARNESSES) expect(launches[id]).toMatchObject(launch);
  for (const field of CLAIMS) {
    const names = Object.values(launches).flatMap((launch) => launch[field]);
    expect(names).toEqual([...new Set(names)]);
  }
});
