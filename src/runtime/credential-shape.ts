import type { CredentialShape } from './table.js';

/** The usual names of a token. They are distinctive enough for a scan to take a bare string for a variable. */
export const TOKEN_SHAPE: CredentialShape = [
  '*_API_KEY',
  '*_PASSWORD',
  '*_PAT',
  '*_SECRET*',
  '*_TOKEN',
  'AWS_*ACCESS_KEY*',
  'AWS_*_KEY',
  'AWS_BEARER_TOKEN_*',
  'GIT_ASKPASS',
];

/** A bare `*_KEY` is left out: too many settings end so. */
export const CREDENTIAL_SHAPE: CredentialShape = [
  ...TOKEN_SHAPE.filter((pattern) => pattern !== '*_PASSWORD'),
  // Tokens without a prefix, and other spellings.
  'API_KEY',
  'SECRET',
  'SECRET_*',
  'TOKEN',
  '*APIKEY',
  '*_ACCESS_KEY',
  // Private, signing and encryption keys, and what unlocks them.
  '*PRIVATE_KEY*',
  '*SIGNING_KEY',
  '*ENCRYPTION_KEY',
  '*MASTER_KEY',
  '*DEPLOY_KEY',
  '*SSH_KEY',
  '*GPG_KEY',
  '*PASSPHRASE',
  // Passwords, as databases' clients spell them too.
  '*PASSWORD',
  '*PASSWORD_FILE',
  '*PASSWD',
  '*DB_PASS',
  '*DB_PWD',
  '*DATABASE_PASS',
  'MYSQL_PWD',
  'PGPASSFILE',
  'REDISCLI_AUTH',
  'SSHPASS',
  // Headers, which carry a gateway's token.
  '*_CUSTOM_HEADERS',
  // The way to a cloud's credentials.
  '*_APPLICATION_CREDENTIALS',
  '*_CREDENTIAL_FILE*',
  '*_CREDENTIALS_FILE',
  '*_CREDENTIALS_JSON',
  '*_CREDENTIALS_PATH',
  '*_CREDENTIALS_*_URI',
  '*_TOKEN_FILE',
  // A GitHub action's input keeps its hyphens.
  'INPUT_*-SECRET*',
  'INPUT_*-TOKEN',
  'INPUT_*API-KEY',
  'INPUT_*ACCESS-KEY*',
  'INPUT_*PRIVATE-KEY*',
  'INPUT_*SIGNING-KEY',
  'INPUT_*SSH-KEY',
];

export function credentialPattern(shape: CredentialShape): RegExp {
  // An open end is left unanchored, which is several times quicker than `^.*`.
  const sources = shape.map((pattern) => `^${pattern}$`.replace(/^\^\*|\*\$$/g, '').replaceAll('*', '.*'));
  return new RegExp(sources.join('|'), 'is');
}

const pattern = /* @__PURE__ */ credentialPattern(CREDENTIAL_SHAPE);

export function isCredentialShaped(name: string): boolean {
  return pattern.test(name);
}
