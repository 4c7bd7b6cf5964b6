import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { sanitizeEnv } from '../../src/runtime/index.js';
import { POLICIES } from '../../src/runtime/table.js';
import { withAddedDrops } from '../../src/table/added-drops.js';
import { RULES } from '../support/launch-root.js';

const known = [...Object.keys(RULES.names), 'CLAUDE_CODE_SESSION_NEW', 'KEPT_TOKEN', 'NEW_TOKEN', 'OTHER'];
const name = fc.constantFrom(...known, ...known.map((one) => one.toLowerCase()));
const prefix = fc.constantFrom(
  'CLAUDE_',
  'CLAUDE_CODE_SESSION_',
  'CLAUDE_CODE_SESSION_N',
  'claude_code_session_',
  'KEPT_',
);
const rule = fc.constantFrom(...Object.values(RULES.names));
const added = fc.record({
  agents: fc.constant(RULES.agents),
  names: fc.dictionary(name, rule),
  families: fc.dictionary(prefix, rule),
});
const options = fc.record({ agent: fc.constantFrom(...RULES.agents), policies: fc.subarray([...POLICIES]) });

it.each(['linux', 'win32'])('keeps on %s exactly what both tables keep', (platform) => {
  const real = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => void Object.defineProperty(process, 'platform', real));
  const env = fc.dictionary(name, fc.constantFrom('', '1'), { minKeys: 10, maxKeys: 30 });
  const property = fc.property(added, env, options, (rules, given, chosen) => {
    const kept = (table) => Object.keys(sanitizeEnv(table, given, chosen));
    const alone = kept({ ...RULES, ...rules, credential: { class: 'secret', drops: [] } });
    expect(kept(withAddedDrops(RULES, rules))).toEqual(kept(RULES).filter((one) => alone.includes(one)));
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
});

it('drops no restriction, by name or by family', () => {
  const base = { ...RULES, names: { ...RULES.names, ACME_HELD: { class: 'restriction', drops: [] } } };
  const always = { class: 'identity', drops: [{ agents: RULES.agents }] };
  const table = withAddedDrops(base, {
    agents: RULES.agents,
    names: { ACME_HELD: always },
    families: { ACME_: always },
  });
  expect(sanitizeEnv(table, { ACME_HELD: '1', ACME_OTHER: '1' })).toEqual({ ACME_HELD: '1' });
});

it('takes an agent that the added table does not know for an unknown one', () => {
  const agents = RULES.agents.filter((agent) => agent !== 'codex');
  const names = {
    ACME_JOB: { class: 'identity', drops: [{ agents }] },
    ACME_KEY: { class: 'provider-key', drops: [{ agents: ['claude'] }] },
  };
  const table = withAddedDrops(RULES, { agents, names, families: {} });
  expect(sanitizeEnv(table, { ACME_JOB: '1', ACME_KEY: '1' }, { agent: 'codex' })).toEqual({ ACME_KEY: '1' });
});
