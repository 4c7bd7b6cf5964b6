import { expect } from 'vitest';
import { CLOSING_WORDS } from '../../../src/harnesses/model-api/model-api.js';
import { changed, control, recipe, recipes } from '../pages.js';
import { drivenBy } from '../real-agents.js';
import { expectCleanFor, LOGINS, MARKERS } from '../session.js';

const ORIGINATOR = 'codex_sdk_ts';
const withEnv = recipes('The Codex SDK', 'js');
const wrapper = recipes("A wrapper as an SDK's executable", 'sh', 1);
const withOptions = (options) => changed(withEnv.code, /new Codex\(.*\)/, `new Codex(${options})`);
const ON_WRAPPER =
  recipes("A daemon's start", 'js').code + withOptions("{ codexPathOverride: '/opt/programs/wrapper' }");

function expectDriven({ env, headers, output }) {
  expectCleanFor('codex', env, { CODEX_INTERNAL_ORIGINATOR_OVERRIDE: ORIGINATOR });
  expect(headers).toMatchObject({ originator: ORIGINATOR, authorization: `Bearer ${LOGINS.codex.CODEX_API_KEY}` });
  expect(output).toContain(CLOSING_WORDS);
}

recipe('with env, Codex is clean and has the handshake', withEnv, async (code) => {
  expectDriven(await drivenBy('codex', code));
});

control("without env, it has the markers and Claude Code's login, and passes for the outer app", async () => {
  const { env, headers } = await drivenBy('codex', withOptions(''));
  expect(env).toMatchObject({ ...MARKERS, ...LOGINS.claude });
  expect(headers.originator).toBe(MARKERS.CODEX_INTERNAL_ORIGINATOR_OVERRIDE);
});

recipe('so it is behind the wrapper', wrapper, async (code) => {
  expectDriven(await drivenBy('codex', ON_WRAPPER, code));
});

control('a wrapper without --keep strips the handshake', async () => {
  const { env, headers } = await drivenBy('codex', ON_WRAPPER, changed(wrapper.code, /--keep \S+/, ''));
  expectCleanFor('codex', env);
  expect(headers.originator).not.toBe(ORIGINATOR);
});
