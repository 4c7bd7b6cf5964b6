import { classify, composeMasks, detectAgent, explainEnv, RULES_VERSION, sanitizeEnv } from 'harness-env-rules';
import type { Agent, Classified, Dropped, Env, Options, Platform, Policy, VariableClass } from 'harness-env-rules';
import { MUST_DROP, MUST_SURVIVE, SEEN_IN } from 'harness-env-rules/fixtures';

const agent: Agent = detectAgent(['npx', '@openai/codex']);
const [policy, platform]: [Policy, Platform] = ['strict', 'linux'];
const env: Env = { CLAUDECODE: '1', CODEX_HOME: '/c', GH_TOKEN: 't', TZ: 'UTC' };
const options: Options = { agent, policies: [policy], set: composeMasks({ m: { ADDED: '1' } }, ['m']), platform };
const dropped: Dropped[] = explainEnv(env, options);
const setting: Classified | undefined = classify('CLAUDE_EFFORT');
const kind: VariableClass | undefined = setting?.class;
const holds = [kind === 'config', MUST_DROP.codex.includes('CLAUDECODE'), MUST_SURVIVE.claude.every((name) => SEEN_IN[name])];
if (holds.includes(false)) throw new Error(holds.join());
console.log(RULES_VERSION, agent, ...Object.keys(sanitizeEnv(env, options)), ...dropped.map((one) => `${one.name}:${one.class}`));
