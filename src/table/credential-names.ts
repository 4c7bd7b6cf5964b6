import { credentialPattern } from '../runtime/credential-shape.js';
import type { CredentialShape } from '../runtime/table.js';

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

const PLAIN_SHAPE: CredentialShape = [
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
  '*SIGNING_KEY_FILE',
  '*SIGNING_KEY_PATH',
  '*ENCRYPTION_KEY',
  '*ENCRYPTION_KEY_FILE',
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
  '*MONGO_PASS',
  '*MYSQL_PASS',
  '*POSTGRES_PASS',
  '*REDIS_PASS',
  '*SMTP_PASS',
  'MYSQL_PWD',
  'PGPASSFILE',
  'REDISCLI_AUTH',
  'SSHPASS',
  // Headers, which carry a gateway's token.
  '*_CUSTOM_HEADERS',
  // The way to a cloud's credentials.
  'AZURE_CREDENTIALS',
  'GOOGLE_CREDENTIALS',
  '*_APPLICATION_CREDENTIALS',
  '*_CREDENTIAL_FILE*',
  '*_CREDENTIALS_FILE',
  '*_CREDENTIALS_JSON',
  '*_CREDENTIALS_PATH',
  '*_CREDENTIALS_*_URI',
  '*_TOKEN_FILE',
];

/** A bare `*_KEY` is left out: too many settings end so. */
export const CREDENTIAL_SHAPE: CredentialShape = [
  ...PLAIN_SHAPE,
  // A GitHub action gets each input after INPUT_, with its hyphens.
  ...PLAIN_SHAPE.filter((pattern) => !pattern.startsWith('*')).map((pattern) => `INPUT_${pattern}`),
  'INPUT_*-SECRET*',
  'INPUT_*-TOKEN',
  'INPUT_*API-KEY',
  'INPUT_*ACCESS-KEY*',
  'INPUT_*PRIVATE-KEY*',
  'INPUT_*SIGNING-KEY',
  'INPUT_*SSH-KEY',
];

const pattern = credentialPattern(CREDENTIAL_SHAPE);

export function isCredentialShaped(name: string): boolean {
  return pattern.test(name);
}
