import type { CredentialShape } from './table.js';

/** A bare `*_KEY` is left out: too many settings end so. */
export const CREDENTIAL_SHAPE: CredentialShape = [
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

export function credentialPattern(shape: CredentialShape): RegExp {
  // An open end is left unanchored, which is several times quicker than `^.*`.
  const sources = shape.map((pattern) => `^${pattern}$`.replace(/^\^\*|\*\$$/g, '').replaceAll('*', '.*'));
  return new RegExp(sources.join('|'), 'is');
}

const pattern = /* @__PURE__ */ credentialPattern(CREDENTIAL_SHAPE);

export function isCredentialShaped(name: string): boolean {
  return pattern.test(name);
}
