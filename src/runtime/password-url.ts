import { credentialPattern } from './credential-shape.js';
import { asciiUpperCase } from './lookup.js';
import type { PasswordRule } from './table.js';

/** `scheme://user:password@host`, or a `password=` parameter as in JDBC. */
const PASSWORD = /:\/\/[^/?#" \t\r\n:]*:[^/?#" \t\r\n]+@|[?&;]password=[^&;]/i;

/** Whether a variable holds a password that is none of this agent's business. */
export function exposesPassword(
  { sparedShape, spared }: PasswordRule,
  agent: string,
  name: string,
  value: string,
): boolean {
  if (!PASSWORD.test(value) || credentialPattern(sparedShape).test(name)) return false;
  const upper = asciiUpperCase(name);
  return !spared.some(({ agents, names }) => agents.includes(agent) && names.includes(upper));
}
