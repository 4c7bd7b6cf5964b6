// What `strict` takes for a credential, besides the names that are classified as one.
import { credentialPattern } from '../../runtime/credential-shape.js';
import { asciiUpperCase } from '../../runtime/lookup.js';
import type { PasswordRule, Rule } from '../../runtime/table.js';
import { sortedUnique } from '../../support/text.js';
import { isCredentialShaped } from '../../table/credential-names.js';
import { allAgents } from '../agents.js';
import type { Classification, Entry } from '../classification.js';
import { isPassingClass } from '../lookup.js';
import { keepsLogin } from './drops.js';

const SHAPED = 'It has no entry of its own, and its name is shaped like a credential.';
const ACTION_INPUT = "It is a credential's name after INPUT_, which is how GitHub Actions hands a step its inputs.";
const PASSWORD_URL = 'Its value is an address with a password in it.';

function secretRule(classification: Classification, reason: string): Rule {
  return { class: 'secret', reason, drops: [{ agents: allAgents(classification), policy: 'strict' }] };
}

export function credentialRule(classification: Classification): Rule {
  return secretRule(classification, SHAPED);
}

/** A child has no network without its proxy, and git fails on a gap in its numbered settings. */
const SPARED_SHAPE = ['*PROXY', '*PROXY_SERVER', '*PROXY_URI', '*PROXY_URL', 'GIT_CONFIG_KEY_*', 'GIT_CONFIG_VALUE_*'];

/** `INPUT_X` for each credential `X`, where no shape catches it already. No agent reads its own key under that name. */
export function actionInputs(classification: Classification): [string, Rule][] {
  const { entries } = classification;
  const rule = secretRule(classification, ACTION_INPUT);
  const isCredential = ({ class: kind, name }: Entry): boolean =>
    kind === 'secret' || kind === 'provider-key' || (!isPassingClass(kind) && isCredentialShaped(name));
  const known = new Set([...entries.keys()].map(asciiUpperCase));
  const credentials = [...entries.values()].filter(isCredential).map(({ name }) => asciiUpperCase(name));
  return sortedUnique(credentials.filter((name) => !name.startsWith('INPUT_')))
    .map((name) => `INPUT_${name}`)
    .filter((name) => !known.has(name) && !isCredentialShaped(name))
    .map((name) => [name, rule]);
}

/** An agent keeps its restrictions, its logins, its route and whatever a condition of `rules` asks about. */
export function passwordRule(classification: Classification, rules: readonly Rule[]): PasswordRule {
  const { entries, profiles, protections } = classification;
  const everybody = allAgents(classification);
  const keepers = new Map<string, Set<string>>();
  const spare = (name: string, agents: readonly string[]): void => {
    const key = asciiUpperCase(name);
    keepers.set(key, new Set([...(keepers.get(key) ?? []), ...agents]));
  };
  for (const entry of entries.values()) {
    if (entry.class === 'restriction') spare(entry.name, everybody);
    if (entry.class === 'login')
      spare(
        entry.name,
        everybody.filter((agent) => keepsLogin(entry, agent, profiles)),
      );
  }
  for (const { name, agents } of protections) spare(name, agents);
  for (const { agents, unlessSet = [] } of rules.flatMap(({ drops }) => drops)) {
    for (const name of unlessSet) spare(name, agents);
  }

  const groups = new Map<string, { agents: string[]; names: string[] }>();
  const sparedAnyway = credentialPattern(SPARED_SHAPE);
  for (const name of sortedUnique(keepers.keys()).filter((key) => !sparedAnyway.test(key))) {
    const agents = everybody.filter((agent) => keepers.get(name)?.has(agent));
    const group = groups.get(String(agents)) ?? { agents, names: [] };
    group.names.push(name);
    groups.set(String(agents), group);
  }
  return { rule: secretRule(classification, PASSWORD_URL), sparedShape: SPARED_SHAPE, spared: [...groups.values()] };
}
