import type { CredentialShape } from './table.js';

export function credentialPattern(shape: CredentialShape): RegExp {
  // An open end is left unanchored, which is several times quicker than `^.*`.
  const sources = shape.map((pattern) => `^${pattern}$`.replace(/^\^\*|\*\$$/g, '').replaceAll('*', '.*'));
  return new RegExp(sources.join('|'), 'is');
}
